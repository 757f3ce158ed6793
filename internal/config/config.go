// Package config reads settings from the config file and the environment.
//
// A config file found in the working folder may have come with scanned code,
// so it is not trusted as one that the user names is.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"assay/internal/cwe"
	"assay/internal/lazyregexp"
	"assay/internal/llm"
	"assay/internal/runner"
	"assay/internal/textfile"
)

const (
	// version is the newest form of the file that this release reads.
	version      = 1
	defaultFloor = 0.70
	maxSize      = 1 << 20
	ownFile      = "assay.toml"
	bacoFile     = "baco.toml"
)

// A Config is the settings in force, before any flag.
type Config struct {
	// Path is the file that was read; empty if there was none.
	Path string
	// Trusted is set if the user named the file.
	Trusted bool

	Floor                          float64
	MinPrecision, MinRecall, MinF1 *float64
	// Families lists CWEs that are to count as one, beside the built-in families.
	Families [][]int
	Scanners map[string]runner.Spec
	// LLM comes from the environment and a trusted file alone.
	LLM llm.Settings

	// Warnings name what the file holds that was not used.
	Warnings []string
}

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

// Load reads the named file or, if named is empty, assay.toml or else
// baco.toml in the working folder. The environment overrides the file.
func Load(named string) (*Config, error) {
	config := &Config{Trusted: named != "", Floor: defaultFloor}
	candidates := []string{ownFile, bacoFile}
	if config.Trusted {
		candidates = []string{named}
	}
	for _, path := range candidates {
		text, err := textfile.Read(path, maxSize)
		if errors.Is(err, fs.ErrNotExist) && !config.Trusted {
			continue
		} else if err != nil {
			return nil, err
		}
		config.Path = path
		if err := config.parse(text); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		break
	}
	for _, name := range []string{"ASSAY_EVAL_FLOOR", "BACO_EVAL_FLOOR"} {
		if text := variable(name); text != "" {
			var err error
			if config.Floor, err = ParseFraction(text); err != nil {
				return nil, fmt.Errorf("%s: the floor %w", name, err)
			}
			break
		}
	}
	config.LLM.BaseURL = cmp.Or(variable("LLM_BASE_URL"), config.LLM.BaseURL)
	config.LLM.Model = cmp.Or(variable("LLM_MODEL"), config.LLM.Model)
	config.LLM.Key = variable("LLM_API_KEY")
	return config, nil
}

func variable(name string) string { return strings.TrimSpace(os.Getenv(name)) }

// Runner is the part of the settings that says how to run scanners.
func (c *Config) Runner() runner.Config {
	return runner.Config{Scanners: c.Scanners, Path: c.Path, Trusted: c.Trusted}
}

// ParseFraction reads a number from 0 to 1.
func ParseFraction(text string) (float64, error) {
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || !isFraction(value) {
		return 0, fmt.Errorf("must be a number from 0 to 1, such as 0.7, not %q", text)
	}
	return value, nil
}

func isFraction(value float64) bool { return value >= 0 && value <= 1 }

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
	c.MinPrecision, c.MinRecall, c.MinF1, c.Scanners = doc.Eval.MinPrecision, doc.Eval.MinRecall, doc.Eval.MinF1, doc.Scanners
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
		if key := missing.Key(); strings.EqualFold(key[0], "llm") && strings.HasSuffix(key[len(key)-1], "key") {
			return errors.New(unknownSetting(missing) + ": the key goes in LLM_API_KEY")
		} else if strings.EqualFold(key[0], "llm") {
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
