// Command manifest derives the krew manifest from .goreleaser.yaml, so that the
// two cannot disagree. Run it at the top of the repository.
//
//	manifest generate                  writes krew-manifest.yaml
//	manifest render TAG ARCHIVE...     prints it with these archives' checksums
package main

import (
	"errors"
	"fmt"
	"os"
)

const (
	configFile   = ".goreleaser.yaml"
	templateFile = "krew-manifest.yaml"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "manifest:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 1 && args[0] == "generate":
		text, err := generate(configFile)
		if err != nil {
			return err
		}
		return os.WriteFile(templateFile, []byte(text), 0o644)
	case len(args) >= 3 && args[0] == "render":
		text, err := render(templateFile, args[1], args[2:])
		if err != nil {
			return err
		}
		_, err = os.Stdout.Write(text)
		return err
	}
	return errors.New("usage: manifest generate | manifest render TAG ARCHIVE [ARCHIVE ...]")
}
