package declared

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// MaxFileSize is the most that one rule file may hold.
const MaxFileSize = 1 << 20

// Load reads and checks the rules in files and folders. A mistake is reported as FILE:LINE: CAUSE.
func Load(paths ...string) (all []*Rule, err error) {
	var mistakes text.Errors
	read := map[string]bool{}
	for _, path := range paths {
		files, err := filesIn(path)
		mistakes = mistakes.And(err)
		for _, file := range files {
			if absolute, _ := filepath.Abs(file); !read[absolute] {
				read[absolute] = true
				rules, err := loadFile(file)
				all, mistakes = append(all, rules...), mistakes.And(err)
			}
		}
	}
	for i, r := range all {
		if j := slices.IndexFunc(all[:i], func(other *Rule) bool { return other.Name == r.Name }); j >= 0 {
			mistakes = append(mistakes, fmt.Errorf("%s: the name %s is taken by a rule in %s", r.File, r.Name, all[j].File))
		}
	}
	return all, mistakes.OrNil()
}

func filesIn(path string) (files []string, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil //nolint:nilerr // reading it gives the error
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", path, err)
		case name != "." && strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir // such as .git, or the ..data of a mounted ConfigMap
		case !entry.IsDir() && slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name))):
			files = append(files, filepath.Join(path, name))
		}
		return nil
	})
	return files, err
}

func loadFile(name string) ([]*Rule, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := text.Read(io.LimitReader(file, 2*MaxFileSize+1)) // UTF-16 takes twice the room
	if err == nil && len(content) > MaxFileSize {
		err = errors.New("it is over the limit of 1 MiB for a rule file")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	rules, err := parse(name, content)
	if err != nil {
		return nil, err
	}
	var mistakes text.Errors
	for i, document := range documents(content) {
		r := rules[i]
		canonical, err := json.Marshal(r.Rule)
		r.File, r.digest, r.compiler.limited = name, fmt.Sprintf("sha256:%x", sha256.Sum256(canonical)), true
		if err != nil {
			mistakes = append(mistakes, fmt.Errorf("%s:%d: a value is not one that JSON can hold", name, document.Line))
		}
		for _, m := range r.check() {
			mistakes = append(mistakes, fmt.Errorf("%s:%d: %s", name, lineOf(document, m.path), m))
		}
	}
	return rules, mistakes.OrNil()
}

// parse reads a file's documents, and passes over the empty ones.
func parse(name string, content []byte) (rules []*Rule, err error) {
	decoder := yaml.NewDecoder(bytes.NewReader(content))
	decoder.KnownFields(true)
	for {
		var document *api.Rule
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF):
			return rules, nil
		case document != nil && strings.HasPrefix(document.APIVersion, "cascade/") && document.APIVersion != api.APIVersion:
			return nil, fmt.Errorf("%s: its version is %.40s, and this release reads %s: upgrade the plugin", name, document.APIVersion, api.APIVersion)
		case err != nil:
			return nil, parserError(name, err)
		case document != nil:
			rules = append(rules, newRule(*document))
		}
	}
}

var (
	unknownField = regexp.MustCompile(`field (.*) not found in type \S+`)
	wrongType    = regexp.MustCompile("cannot unmarshal !!(\\w+) (?:`.*` )?into (\\S+)")
	lineNumber   = regexp.MustCompile(`^(?:yaml: )?(?:line (\d+): )?`)
	shapes       = strings.NewReplacer("seq", "list", "str", "string", "int", "number")
)

// parserError puts the parser's messages in the user's terms. It quotes no value: the file may be some other, with a secret in it.
func parserError(name string, err error) error {
	messages := []string{err.Error()}
	if several := new(yaml.TypeError); errors.As(err, &several) {
		messages = several.Errors
	}
	var mistakes text.Errors
	for _, message := range messages {
		message = unknownField.ReplaceAllString(message, `unknown field "$1"`)
		if parts := wrongType.FindStringSubmatch(message); parts != nil {
			wanted := "a single value"
			if strings.HasPrefix(parts[2], "[]") {
				wanted = "a list"
			} else if parts[2] == "bool" {
				wanted = "true or false"
			} else if parts[2] != "string" && !slices.Contains([]string{"api.Expression", "api.Hurts", "api.Policy", "api.LossClass"}, parts[2]) {
				wanted = "a map"
			}
			message = strings.Replace(message, parts[0], fmt.Sprintf("a %s stands where %s belongs", shapes.Replace(parts[1]), wanted), 1)
		}
		at := lineNumber.FindStringSubmatch(message)
		mistakes = append(mistakes, fmt.Errorf("%s: %s", strings.TrimSuffix(name+":"+at[1], ":"), message[len(at[0]):]))
	}
	return mistakes
}

// documents returns the syntax trees of the documents that parse has read.
func documents(content []byte) (all []*yaml.Node) {
	decoder := yaml.NewDecoder(bytes.NewReader(content))
	for {
		var document yaml.Node
		if decoder.Decode(&document) != nil {
			return all
		}
		if root := document.Content[0]; root.ShortTag() != "!!null" {
			all = append(all, root)
		}
	}
}

// lineOf returns the line of a path of keys and indexes, or of as much of it as there is.
func lineOf(node *yaml.Node, path []string) int {
	for i, child := range node.Content {
		switch {
		case len(path) == 0:
		case node.Kind == yaml.SequenceNode && path[0] == fmt.Sprint(i):
			return lineOf(child, path[1:])
		case node.Kind == yaml.MappingNode && i%2 == 0 && child.Value == path[0]:
			return lineOf(node.Content[i+1], path[1:])
		}
	}
	return node.Line
}
