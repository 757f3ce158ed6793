package config

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"assay/internal/cwe"
	"assay/internal/lazyregexp"
	"assay/internal/llm"
	"assay/internal/runner"
)

type evalTable struct {
	Floor        *float64 `toml:"floor"`
	MinPrecision *float64 `toml:"min_precision"`
	MinRecall    *float64 `toml:"min_recall"`
	MinF1        *float64 `toml:"min_f1"`
}

type document struct {
	Version int       `toml:"version"`
	Eval    evalTable `toml:"eval"`
	CWE     struct {
		Families [][]any `toml:"families"`
	} `toml:"cwe"`
	Scanners map[string]runner.Spec `toml:"scanners"`
	LLM      map[string]any         `toml:"llm"`
}

func checkFraction(name string, value *float64) error {
	if value != nil && !isFraction(*value) {
		return fmt.Errorf("[eval] %s must be from 0 to 1, not %g", name, *value)
	}
	return nil
}

func (c *Config) parse(text string) error {
	doc, err := c.decode(text)
	if err != nil {
		return err
	}
	if err := cmp.Or(
		checkFraction("floor", doc.Eval.Floor), checkFraction("min_precision", doc.Eval.MinPrecision),
		checkFraction("min_recall", doc.Eval.MinRecall), checkFraction("min_f1", doc.Eval.MinF1),
	); err != nil {
		return err
	}
	if doc.Eval.Floor != nil {
		c.Floor = *doc.Eval.Floor
	}
	c.MinPrecision = doc.Eval.MinPrecision
	c.MinRecall = doc.Eval.MinRecall
	c.MinF1 = doc.Eval.MinF1
	c.Scanners = doc.Scanners
	c.Families, err = parseFamilies(doc.CWE.Families)
	if err != nil || doc.LLM == nil {
		return err
	}
	return c.parseLLM(text)
}

// parseLLM reads the [llm] table apart, so that nothing in an untrusted one has any effect.
func (c *Config) parseLLM(text string) error {
	if !c.Trusted {
		c.Warnings = append(c.Warnings, c.Path+": [llm] is ignored, since it counts only in a file named by --config")
		return nil
	}
	doc := struct {
		LLM *llm.Settings `toml:"llm"`
	}{&c.LLM}
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&doc)
	unknown, ok := errors.AsType[*toml.StrictMissingError](err)
	if !ok {
		return located(err)
	}
	for _, missing := range unknown.Errors {
		switch key := missing.Key(); {
		case !strings.EqualFold(key[0], "llm"):
			// The other tables were checked by decode.
		case strings.HasSuffix(key[len(key)-1], "key"):
			return errors.New(unknownSetting(missing) + ": the key goes in LLM_API_KEY")
		default:
			return errors.New(unknownSetting(missing))
		}
	}
	return nil
}

func unknownSetting(missing toml.DecodeError) string {
	line, _ := missing.Position()
	return fmt.Sprintf("line %d: unknown setting %s", line, strings.Join(missing.Key(), "."))
}

func (c *Config) decode(text string) (*document, error) {
	if filepath.Base(c.Path) == bacoFile {
		// Of BACO's settings, only [eval] means the same here.
		var baco struct {
			Eval evalTable `toml:"eval"`
		}
		err := toml.Unmarshal([]byte(text), &baco)
		return &document{Eval: baco.Eval}, located(err)
	}
	var doc document
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&doc)
	if doc.Version > version {
		return nil, fmt.Errorf("its version is %d and this release reads up to %d", doc.Version, version)
	}
	unknown, ok := errors.AsType[*toml.StrictMissingError](err)
	if !ok {
		return &doc, located(err)
	}
	// A mistyped key in one of our tables would turn a gate off; a foreign table is only of no use.
	for _, missing := range unknown.Errors {
		problem := unknownSetting(missing)
		name := strings.ToLower(missing.Key()[0])
		if strings.HasPrefix(name, "eval") || slices.Contains([]string{"cwe", "scanners", "floor", "min_precision", "min_recall", "min_f1"}, name) {
			return nil, errors.New(problem)
		}
		c.Warnings = append(c.Warnings, c.Path+": "+problem)
	}
	return &doc, nil
}

func located(err error) error {
	decode, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return err
	}
	line, _ := decode.Position()
	if match := wrongType.FindStringSubmatch(err.Error()); match != nil {
		return fmt.Errorf("line %d: this setting takes %s, and not a TOML %s", line, cmp.Or(typeNames[match[2]], "another kind of value"), match[1])
	}
	return fmt.Errorf("line %d: %w", line, err)
}

// wrongType matches the decoder's complaint, which speaks of Go's types.
var wrongType = lazyregexp.New(`cannot decode TOML ([\w ]+) into .* of type (\S+)$`)

var typeNames = map[string]string{
	"float64": "a number", "int": "a whole number", "bool": "true or false", "string": "a string in quotes",
	"[]string": `a list of strings, such as ["tool", "{target}"]`, "[]int": "a list of whole numbers",
}

func parseFamilies(lists [][]any) ([][]int, error) {
	var families [][]int
	for _, list := range lists {
		var members []int
		for _, member := range list {
			id, err := cwe.Parse(fmt.Sprint(member))
			if err != nil {
				return nil, fmt.Errorf("[cwe] families: %w", err)
			}
			members = cwe.Union(members, []int{id})
		}
		if len(members) < 2 {
			return nil, fmt.Errorf("[cwe] families: %v needs two or more CWEs", list)
		}
		slices.Sort(members)
		families = append(families, members)
	}
	slices.SortFunc(families, slices.Compare)
	return families, nil
}
