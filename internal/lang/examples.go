package lang

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"go.yaml.in/yaml/v3"
)

// An Example is a pair of small source files: one that raises a rule and one that does not.
type Example struct {
	Bad, Good string
	// File is the name that the source must be saved under, if that matters.
	File string
}

// Examples reads a front end's examples.yaml, which is keyed by rule.
func Examples(frontend Frontend) (map[string]Example, error) {
	data, err := fs.ReadFile(frontend.Library(), "examples.yaml")
	if err != nil {
		return nil, fmt.Errorf("%s: %w", frontend.Name(), err)
	}
	var examples map[string]Example
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(&examples); err != nil && !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("%s: examples.yaml: %w", frontend.Name(), err)
	}
	return examples, nil
}
