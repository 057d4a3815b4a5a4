package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
)

func streams(input string) (s Streams, output *bytes.Buffer) {
	output = &bytes.Buffer{}
	return Streams{In: strings.NewReader(input), Out: render.Screen{Out: output}, Err: render.Screen{Out: output}}, output
}

// None of these gets as far as a request.
func TestBadInputIsRefusedByItsCause(t *testing.T) {
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	content := "{current-context: c, contexts: [{name: c, context: {cluster: c}}], clusters: [{name: c, cluster: {server: 'https://127.0.0.1:1'}}]}"
	if err := os.WriteFile(kubeconfig, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("KUBECONFIG", kubeconfig)
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	const secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData:\n  password: "
	for _, test := range []struct{ args, stdin, cause string }{
		{"plan", "", "no target"},
		{"plan cm/a --nonsense", "", "unknown flag"},
		{"delete cm/a --force", "", "nothing is forced"},
		{"undo nope", "", "neither a backup nor a file"},
		{"plan cm/a --policy=sideways", "", "unknown policy"},
		{"plan cm/a -o csv", "", "csv"},
		{"plan cm/a --namespace=", "", "--namespace is empty"},
		{"plan cm/a --contexts=c --as=root", "", "--contexts cannot be used with --as"},
		{"plan cm/a --contexts=prod-*", "", "no context matches"},
		{"plan cm/a --member=east", "", "NAME=CONTEXT"},
		{"plan cm/a -f x.yaml", "", "not both"},
		{"plan --all", "", "need a type"},
		{"plan cm/a --purge-members --policy=orphan", "", "--purge-members cannot"},
		{"plan -f -", "", "no objects"},
		{"plan -f -", secret + "*hunter2", "needs quotes"},
		{"plan -f -", secret + "{{hunter2}}", "needs quotes"},
		{"plan -f -", secret + "!!int hunter2", "!! tag"},
		{"plan -f -", "apiVersion: v1\rkind: Pod\r", "carriage return"},
		{"plan -f -", "{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: 2024}}]}", "metadata.namespace is a number"},
		{"delete cm/a --timeout=-1s", "", "negative"},
		{"delete cm/a --dry-run=maybe", "", "unknown --dry-run"},
		{"delete cm/a --plan -", "", "names its own"},
		{"delete --plan -", "{", "cut short\n  Nothing was deleted"},
	} {
		s, output := streams(test.stdin)
		exit := Run(t.Context(), "test", strings.Fields("kubectl-cascade "+test.args), s)
		if text := output.String(); exit != 1 || !strings.Contains(text, test.cause) || strings.Contains(text, "hunter2") {
			t.Errorf("%s: want exit status 1 and %q, got %d and %q", test.args, test.cause, exit, text)
		}
	}
}

func TestWhatConfirms(t *testing.T) {
	for _, test := range []struct {
		name, early, typed string // the name to type, what was typed before the prompt, and after it
		confirmed          bool
	}{
		{typed: "y\n", confirmed: true},
		{typed: " YES\r\n", confirmed: true},
		{typed: "\n"},
		{typed: "y"},
		{early: "y\n", typed: "n\n"},
		{name: "prod", typed: "prod\n", confirmed: true},
		{name: "prod", typed: "y\n"},
		{name: "prod", typed: "Prod\n"},
	} {
		s, _ := streams("")
		input := bytes.NewBufferString(test.early)
		s.In, s.DiscardInput = input, func() error {
			input.Reset()
			input.WriteString(test.typed)
			return nil
		}
		if err := newConsole(s).ask(t.Context(), "Delete?", test.name); (err == nil) != test.confirmed {
			t.Errorf("%+v: %v", test, err)
		}
	}
}

func TestASuggestedCommandRepeatsFlagsButNoSecret(t *testing.T) {
	for given, want := range map[string]string{
		"--as=dev --as-group=a --as-group=b":    "--as=dev --as-group=a --as-group=b",
		"--assist=false --grace-period=5":       "--assist=false --grace-period=5",
		"--token=hunter2":                       "--token=YOUR_TOKEN",
		"--server=https://me:hunter2@host":      "--server=https://me:xxxxx@host",
		"--kubeconfig=k --yes --timeout=1m":     "--kubeconfig=k",
		"--insecure-skip-tls-verify --verbatim": "--insecure-skip-tls-verify",
	} {
		s, _ := streams("")
		cmd, _, err := newRoot("test", newConsole(s)).Find([]string{"delete"})
		if err == nil {
			err = cmd.ParseFlags(strings.Fields(given))
		}
		flags := flagsToRepeat(cmd, "c")
		if got := strings.Join(slices.Concat(flags.Everywhere, flags.InContext, flags.Delete), " "); got != want || err != nil {
			t.Errorf("%s: got %q, %v", given, got, err)
		}
	}
}
