package key

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"assay/internal/cwe"
)

// decodeJSON is json.Unmarshal with errors that name the line.
func decodeJSON(text string, into any) error {
	err := json.Unmarshal([]byte(text), into)
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: malformed JSON: %w", lineAt(syntax.Offset), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := "the key"
		if wrong.Field != "" {
			field = strconv.Quote(wrong.Field)
		}
		return fmt.Errorf("line %d: %s cannot be a JSON %s", lineAt(wrong.Offset), field, wrong.Value)
	}
	return err
}

// A scalar is a JSON string, number or boolean as text, since people write
// both 7 and "7". It is empty for null.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	text := string(data)
	switch {
	case text == "null":
		text = ""
	case data[0] == '{' || data[0] == '[':
		return fmt.Errorf("a single value is expected in place of %.40s", text)
	case data[0] == '"' && !strings.Contains(text, `\`):
		text = text[1 : len(text)-1]
	case data[0] == '"':
		if err := json.Unmarshal(data, &text); err != nil {
			return err
		}
	}
	*s = scalar(strings.TrimSpace(text))
	return nil
}

// word is the scalar as a keyword: lower case, with underscores.
func (s scalar) word() string { return toUnderscores.Replace(strings.ToLower(string(s))) }

var toUnderscores = strings.NewReplacer("-", "_", " ", "_")

// maxLine is far past any real file, and keeps sums of lines from overflowing.
const maxLine = 1 << 30

func (s scalar) line(field string) (int, error) {
	if s == "" {
		return 0, fmt.Errorf("%q is missing", field)
	}
	line, err := strconv.Atoi(strings.TrimSuffix(string(s), ".0"))
	if err != nil || line < 1 || line > maxLine {
		return 0, fmt.Errorf("%q is %s: it must be a line number, from 1", field, s)
	}
	return line, nil
}

func (s scalar) cwes(field string) ([]int, error) {
	if s == "" {
		return nil, fmt.Errorf("%q is missing", field)
	}
	ids, err := cwe.ParseList(string(s))
	if err != nil {
		return nil, fmt.Errorf("%q: %w", field, err)
	}
	return ids, nil
}

func (s scalar) truth(field string) (bool, error) {
	switch s.word() {
	case "true", "yes", "1":
		return true, nil
	case "false", "no", "0":
		return false, nil
	}
	return false, fmt.Errorf("%q is %q: it must be true or false", field, s)
}

// path reads a path below the target's root, written with either slash.
func (s scalar) path(field string) (string, error) {
	if s == "" {
		return "", fmt.Errorf("%q is missing", field)
	}
	clean := path.Clean(strings.ReplaceAll(string(s), `\`, "/"))
	if !fs.ValidPath(clean) || clean == "." {
		return "", fmt.Errorf("%q is %q: it must be a path inside the target, relative to its root", field, s)
	}
	return clean, nil
}

// lineRange reads a first and a last line, either of which may be absent.
func lineRange(first, last scalar, firstField, lastField string) (line, endLine int, err error) {
	if first == "" && last == "" {
		return 0, 0, nil
	}
	if line, err = first.line(firstField); err != nil || last == "" {
		return line, 0, err
	}
	endLine, err = last.line(lastField)
	switch {
	case err != nil || endLine == line:
		return line, 0, err
	case endLine < line:
		return 0, 0, fmt.Errorf("%q (%d) is before %q (%d)", lastField, endLine, firstField, line)
	}
	return line, endLine, nil
}

// labelsOf turns each entry of a key's list into a label, naming the entry that fails.
func labelsOf[Entry any](target *Target, list string, entries []Entry, read func(*Entry) (Label, error)) ([]Label, error) {
	labels := make([]Label, len(entries))
	for i := range entries {
		var err error
		if labels[i], err = read(&entries[i]); err == nil {
			continue
		}
		if err = target.noteMalformedCWE(fmt.Errorf("%s, entry %d: %w", list, i+1, err)); err != nil {
			return nil, err
		}
	}
	return labels, nil
}
