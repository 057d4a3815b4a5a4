package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"text/template"

	"sigs.k8s.io/yaml"
)

// config is the part of .goreleaser.yaml that decides the manifest.
type config struct {
	ProjectName string `json:"project_name"`
	Builds      []struct{ Goos, Goarch []string }
	Archives    []struct {
		NameTemplate    string `json:"name_template"`
		Formats         []string
		FormatOverrides []struct {
			Goos    string
			Formats []string
		} `json:"format_overrides"`
	}
	Krews []krew
}

type krew struct {
	Name, Homepage, Description, Caveats string
	ShortDescription                     string `json:"short_description"`
	URLTemplate                          string `json:"url_template"`
}

// download is where one platform's archive is published.
type download struct{ OS, Arch, URL, Bin string }

// layout uses [[ ]], since its output is itself a template. The list of platforms
// is not indented because krew-release-bot puts sha256 four spaces in.
var layout = template.Must(template.New("").Delims("[[", "]]").Funcs(template.FuncMap{
	"quote": strconv.Quote,
	"indent": func(text string) string {
		lines := strings.Split(strings.TrimSpace(text), "\n")
		for i, line := range lines {
			lines[i] = strings.TrimRight("    "+line, " ")
		}
		return strings.Join(lines, "\n")
	},
}).Parse(`# Generated from .goreleaser.yaml by "make manifest". DO NOT EDIT.
#
# A template: krew-release-bot fills in the tag and the checksums of a published
# release, and "make krew-install" those of a local build.
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: [[ .Name ]]
spec:
  version: {{ .TagName }}
  homepage: [[ .Homepage ]]
  shortDescription: [[ quote .ShortDescription ]]
  description: |
[[ indent .Description ]]
  caveats: |
[[ indent .Caveats ]]
  platforms:
[[- range .Downloads ]]
  - selector:
      matchLabels: {os: [[ .OS ]], arch: [[ .Arch ]]}
    {{ addURIAndSha [[ quote .URL ]] .TagName }}
    bin: [[ .Bin ]]
[[- end ]]
`))

// generate returns the krew-release-bot template for a goreleaser configuration.
func generate(path string) (string, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	var c config
	if err := yaml.Unmarshal(text, &c); err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	if len(c.Builds) != 1 || len(c.Archives) != 1 || len(c.Krews) != 1 {
		return "", fmt.Errorf("%s must have one entry each in builds, archives and krews", path)
	}
	var downloads []download
	for _, goos := range c.Builds[0].Goos {
		for _, goarch := range c.Builds[0].Goarch {
			d, err := c.download(goos, goarch)
			if err != nil {
				return "", fmt.Errorf("%s: %w", path, err)
			}
			downloads = append(downloads, d)
		}
	}
	return execute(layout, struct {
		krew
		Downloads []download
	}{c.Krews[0], downloads})
}

// download names an archive as goreleaser does. A goreleaser variable that is not
// given here is an error, never an empty part of the URL.
func (c config) download(goos, goarch string) (download, error) {
	archive := c.Archives[0]
	formats := archive.Formats
	for _, override := range archive.FormatOverrides {
		if override.Goos == goos {
			formats = override.Formats
		}
	}
	if len(formats) != 1 {
		return download{}, fmt.Errorf("krew takes one archive format for %s, not %v", goos, formats)
	}
	name, err := expand(archive.NameTemplate, struct{ ProjectName, Os, Arch string }{c.ProjectName, goos, goarch})
	if err != nil {
		return download{}, err
	}
	url, err := expand(c.Krews[0].URLTemplate, struct{ Tag, ArtifactName string }{"{{ .TagName }}", name + "." + formats[0]})
	bin := c.ProjectName
	if goos == "windows" {
		bin += ".exe"
	}
	return download{OS: goos, Arch: goarch, URL: url, Bin: bin}, err
}

func expand(text string, values any) (string, error) {
	t, err := template.New(text).Parse(text)
	if err != nil {
		return "", err
	}
	return execute(t, values)
}

func execute(t *template.Template, values any) (string, error) {
	var out strings.Builder
	err := t.Execute(&out, values)
	return out.String(), err
}
