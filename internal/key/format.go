package key

import (
	"encoding/json"
	"errors"
	"path"
	"slices"
	"strings"
)

// A Format is one way of writing a key. To add one, write its file and list it in formats.
type Format struct {
	Name string
	// Policy names the matching policy of the format's authors.
	Policy string

	// pattern matches the lower-case name of a key file that lies at its target's root.
	pattern string
	// marks are top-level JSON fields, any of which tells the format under another file name.
	marks []string
	// parse reads a key's text. It may look at the target's files.
	parse func(text string, target *Target) ([]Label, error)
	// fileName reduces a path to what the key calls the file; nil if the key holds whole paths.
	fileName func(path string) string
	// detached formats are published apart from their code, which may be absent or have drifted.
	detached bool
	// independent formats make each labelled file a case that needs none of the others.
	independent bool
}

// formats lists the key files in order of precedence, for a folder that holds several.
var formats = []*Format{oracleFormat, metaFormat, owaspFormat, realVulnFormat, sarifFormat}

// formatNamed returns the format whose key files are called so, or nil.
func formatNamed(file string) *Format {
	name := strings.ToLower(path.Base(file))
	for _, format := range formats {
		if matched, _ := path.Match(format.pattern, name); matched {
			return format
		}
	}
	return nil
}

// opens reports whether a key shows one of the format's fields near its start,
// which spares decoding a large key twice.
func (f *Format) opens(text string) bool {
	head := text[:min(len(text), 4096)]
	return slices.ContainsFunc(f.marks, func(mark string) bool { return strings.Contains(head, `"`+mark+`":`) })
}

// formatOf tells the format of a key from its fields, or else from its file's name.
func formatOf(file, text string) (*Format, error) {
	start, extension := strings.TrimSpace(text), strings.ToLower(path.Ext(file))
	if start == "" {
		return nil, errors.New("the file is empty")
	}
	named := formatNamed(file)
	switch isJSON := start[0] == '{' || start[0] == '[' || extension == ".json"; {
	case isJSON && named != nil && named.opens(start):
		return named, nil
	case isJSON:
		if format, err := formatWithFields(text); format != nil || err != nil {
			return format, err
		}
	case extension == ".csv":
		return owaspFormat, nil
	}
	if named == nil {
		return nil, errors.New("not a key of a known format (an oracle, meta.json, OWASP's CSV, RealVuln's ground-truth.json or truth.sarif)")
	}
	return named, nil
}

// formatWithFields returns the format that a JSON key's top-level fields mark, or nil.
func formatWithFields(text string) (*Format, error) {
	var fields map[string]json.RawMessage
	if err := decodeJSON(text, &fields); err != nil {
		return nil, err
	}
	for _, format := range formats {
		for field := range fields {
			if slices.Contains(format.marks, strings.ToLower(field)) {
				return format, nil
			}
		}
	}
	return nil, nil
}
