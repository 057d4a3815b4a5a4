package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"text/template"

	"sigs.k8s.io/yaml"
)

// manifest is a krew plugin manifest.
type manifest struct {
	APIVersion string          `json:"apiVersion"`
	Kind       string          `json:"kind"`
	Metadata   json.RawMessage `json:"metadata"`
	Spec       struct {
		Version          string     `json:"version"`
		Homepage         string     `json:"homepage"`
		ShortDescription string     `json:"shortDescription"`
		Description      string     `json:"description"`
		Caveats          string     `json:"caveats"`
		Platforms        []platform `json:"platforms"`
	} `json:"spec"`
}

type platform struct {
	Selector json.RawMessage `json:"selector"`
	URI      string          `json:"uri"`
	SHA256   string          `json:"sha256"`
	Bin      string          `json:"bin"`
}

// release is what krew-release-bot gives to the template.
type release struct{ TagName string }

// render fills in the template as krew-release-bot does, but from archives on
// disk. A platform without an archive has no checksum, and so is left out.
func render(file, tag string, archives []string) ([]byte, error) {
	sums := map[string]string{}
	for _, archive := range archives {
		content, err := os.ReadFile(archive)
		if err != nil {
			return nil, err
		}
		sums[filepath.Base(archive)] = fmt.Sprintf("%x", sha256.Sum256(content))
	}
	t, err := template.New(filepath.Base(file)).Funcs(template.FuncMap{
		"addURIAndSha": func(pattern, tag string) (string, error) {
			url, err := expand(pattern, release{tag})
			return fmt.Sprintf("uri: %s\n    sha256: %q", url, sums[path.Base(url)]), err
		},
	}).ParseFiles(file)
	if err != nil {
		return nil, err
	}
	text, err := execute(t, release{tag})
	if err != nil {
		return nil, err
	}
	var m manifest
	if err := yaml.UnmarshalStrict([]byte(text), &m); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	m.Spec.Platforms = slices.DeleteFunc(m.Spec.Platforms, func(p platform) bool { return p.SHA256 == "" })
	if len(m.Spec.Platforms) != len(archives) {
		return nil, fmt.Errorf("%s does not have a platform for each of %v", file, archives)
	}
	return yaml.Marshal(m)
}
