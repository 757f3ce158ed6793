package runner

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"assay/internal/cwe"
	"assay/internal/lazyregexp"
	"assay/internal/reader"
)

// A Spec is one [scanners.NAME] table of a config file.
type Spec struct {
	// Command is the program and its arguments, run with no shell. It may hold
	// {target}, {output} and {rules}. Without {output}, the report is its standard output.
	Command []string `toml:"command"`
	// ExitCodes lists those that mean the scan finished. By default that is 0, and 1 if there are findings.
	ExitCodes []int `toml:"exit_codes"`
	// Timeout is a duration such as "10m", or a number of seconds.
	Timeout any `toml:"timeout"`
	// Version is a command that prints the scanner's version, for reports that give none.
	Version []string `toml:"version"`
	// Rules is one path or a list of them, relative to the config file.
	Rules any `toml:"rules"`
	// CWE maps a rule, or a prefix ending in *, to one CWE or a list of them.
	CWE map[string]any `toml:"cwe"`
	// OwnCWEs turns off the preset's rule-to-CWE map.
	OwnCWEs bool `toml:"own_cwes"`
}

// The placeholders of a command.
const (
	targetMark = "{target}"
	outputMark = "{output}"
	rulesMark  = "{rules}"
)

var placeholder = lazyregexp.New(`^(?:-[\w-]+=)?(\{[a-z_]+\})$`)

func checkPlaceholders(command []string) error {
	for _, word := range command {
		if match := placeholder.FindStringSubmatch(word); match != nil && !slices.Contains([]string{targetMark, outputMark, rulesMark}, match[1]) {
			return fmt.Errorf("command: %s is none of %s, %s and %s", match[1], targetMark, outputMark, rulesMark)
		}
	}
	return nil
}

func (s Spec) timeout() (time.Duration, error) {
	if s.Timeout == nil {
		return DefaultTimeout, nil
	}
	text := fmt.Sprint(s.Timeout)
	if seconds, err := strconv.ParseFloat(text, 64); err == nil {
		text = strconv.FormatFloat(seconds, 'f', -1, 64) + "s"
	}
	limit, err := time.ParseDuration(text)
	if err != nil || limit <= 0 {
		return 0, fmt.Errorf(`timeout: %v is not a positive duration, such as "90s" or "10m"`, s.Timeout)
	}
	return limit, nil
}

func (s Spec) cweMap() (reader.CWEMap, error) {
	cwes := reader.CWEMap{}
	return cwes, addCWEs(cwes, "", s.CWE)
}

// addCWEs joins nested tables, which is how TOML reads an unquoted rule with dots in it.
func addCWEs(cwes reader.CWEMap, prefix string, table map[string]any) error {
	for _, name := range slices.Sorted(maps.Keys(table)) {
		rule := prefix + name
		if nested, ok := table[name].(map[string]any); ok {
			if err := addCWEs(cwes, rule+".", nested); err != nil {
				return err
			}
			continue
		}
		values, err := texts(table[name])
		if err != nil {
			return fmt.Errorf("cwe: rule %s: %w", rule, err)
		}
		cwes[rule] = nil
		for _, value := range values {
			ids, err := cwe.ParseList(value)
			if err != nil {
				return fmt.Errorf("cwe: rule %s: %w", rule, err)
			}
			cwes[rule] = cwe.Union(cwes[rule], ids)
		}
	}
	return nil
}

// texts reads a TOML value that is a string, a whole number or a list of them.
func texts(value any) ([]string, error) {
	switch v := value.(type) {
	case nil:
		return nil, nil
	case string, int, int64:
		return []string{fmt.Sprint(v)}, nil
	case []any:
		var all []string
		for _, element := range v {
			some, err := texts(element)
			if err != nil {
				return nil, err
			}
			all = append(all, some...)
		}
		return all, nil
	}
	return nil, fmt.Errorf("%v is not a string, a whole number or a list of them", value)
}
