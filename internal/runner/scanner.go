// Package runner runs a scanner on a staged copy of some code, and measures it.
package runner

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"assay/internal/reader"
)

// DefaultTimeout is how long one scan may take unless its Spec says otherwise.
const DefaultTimeout = time.Hour

// Config is the part of a config file that describes scanners.
type Config struct {
	Scanners map[string]Spec
	// Path is the file's; "" if there is none.
	Path string
	// Trusted is set if the user named the file. One that was merely found may have come with the scanned code.
	Trusted bool
	// Models are folders of rules and models for assay's own scanner.
	Models []string
}

// A Scanner is a program that is ready to run, on one stage at a time.
type Scanner struct {
	Name    string
	Timeout time.Duration

	preset
	// program is the absolute path of the command's first word.
	program string
	// rules holds absolute paths, and named the same as the user wrote them.
	rules, named []string
	// folder is what relative paths in a configured command start from; "" for a preset.
	folder   string
	userCWEs reader.CWEMap
	version  string
}

// Resolve finds the scanner that a --scanner value names: "assay", a preset,
// or a scanner of the config. A preset's rules may follow an equals sign.
func Resolve(value string, config Config) (*Scanner, error) {
	name, rules, _ := strings.Cut(value, "=")
	named := strings.FieldsFunc(rules, func(r rune) bool { return r == ',' })
	if _, configured := config.Scanners[name]; !configured {
		name = strings.ToLower(name)
	}
	spec, configured := config.Scanners[name]
	builtIn, isPreset := presets[strings.ToLower(name)]
	s := &Scanner{Name: name, preset: builtIn}
	changesWhatRuns := spec.Command != nil || spec.Version != nil || builtIn.rulesAreCode && spec.Rules != nil
	switch {
	case !isPreset && !configured:
		return nil, fmt.Errorf("no scanner is named %q: choose one of %s, or describe it under [scanners.%s] in assay.toml",
			name, strings.Join(config.names(), ", "), name)
	case strings.EqualFold(name, self):
		spec = Spec{Timeout: spec.Timeout}
		named = slices.Concat(config.Models, named)
	case isPreset && !config.Trusted && changesWhatRuns:
		return nil, config.errorf(name, "a config that was not named with --config cannot change what the %s preset runs; give the scanner another name", name)
	case !isPreset && len(spec.Command) == 0:
		return nil, config.errorf(name, `it needs a command, such as ["tool", "--sarif", "{output}", "{target}"]`)
	}
	if err := s.apply(spec, config.folder()); err != nil {
		return nil, config.errorf(name, "%w", err)
	}
	if err := s.findRules(named, spec.Rules, config.folder()); err != nil {
		return nil, fmt.Errorf("scanner %s: %w", name, err)
	}
	if s.rulesOptional && s.rules == nil {
		s.command = slices.DeleteFunc(slices.Clone(s.command), func(word string) bool { return strings.Contains(word, rulesMark) })
	}
	if err := s.findProgram(); err != nil {
		return nil, fmt.Errorf("scanner %s: %w", name, err)
	}
	return s, nil
}

func (c Config) names() []string {
	names := slices.Concat([]string{self}, Presets(), slices.Collect(maps.Keys(c.Scanners)))
	slices.Sort(names)
	return slices.Compact(names)
}

func (c Config) folder() string {
	folder, _ := filepath.Abs(filepath.Dir(c.Path))
	return folder
}

func (c Config) errorf(name, format string, args ...any) error {
	return fmt.Errorf("%s: [scanners.%s]: %w", c.Path, name, fmt.Errorf(format, args...))
}

func (s *Scanner) apply(spec Spec, folder string) (err error) {
	if len(spec.Command) > 0 {
		if err := checkPlaceholders(spec.Command); err != nil {
			return err
		}
		s.preset = preset{command: spec.Command, cwes: s.cwes, prepare: s.prepare}
		s.folder = folder
	}
	if len(spec.Version) > 0 {
		s.versionCommand = spec.Version
	}
	if spec.ExitCodes != nil {
		s.exitCodes = spec.ExitCodes
	}
	if spec.OwnCWEs {
		s.cwes = nil
	}
	if s.Timeout, err = spec.timeout(); err != nil {
		return err
	}
	s.userCWEs, err = spec.cweMap()
	return err
}

// findRules takes the flag's rules, or else the environment's, or else the config's.
func (s *Scanner) findRules(flag []string, configured any, configFolder string) error {
	folder := "."
	var err error
	switch variable := strings.Fields(os.Getenv(s.rulesVariable)); {
	case len(flag) > 0:
		s.named = flag
	case len(variable) > 0:
		s.named = variable
	default:
		folder = configFolder
		if s.named, err = texts(configured); err != nil {
			return fmt.Errorf("rules: %w", err)
		}
	}
	takesRules := s.uses(rulesMark)
	switch {
	case !takesRules && len(s.named) > 0:
		return errors.New("it takes no rules")
	case takesRules && len(s.named) == 0 && s.defaultRules == "" && !s.rulesOptional:
		return fmt.Errorf("it needs local rules: name a file or folder with --scanner %s=RULES, or with rules under [scanners.%[1]s]", s.Name)
	}
	for _, name := range s.named {
		if !filepath.IsAbs(name) {
			name = filepath.Join(folder, name)
		}
		if _, err := os.Stat(name); err != nil {
			return fmt.Errorf("its rules must be local files or folders: %w", err)
		}
		if name, err = filepath.Abs(name); err != nil {
			return err
		}
		s.rules = append(s.rules, name)
	}
	return nil
}

func (s *Scanner) findProgram() (err error) {
	if strings.EqualFold(s.Name, self) {
		s.program, err = os.Executable()
		return err
	}
	s.program, err = s.lookPath(s.command[0])
	if errors.Is(err, exec.ErrNotFound) {
		return fmt.Errorf("%q is not installed, or not on the PATH", s.command[0])
	}
	return err
}

func (s *Scanner) lookPath(program string) (string, error) {
	if strings.Contains(program, "/") && !filepath.IsAbs(program) {
		program = filepath.Join(s.folder, program)
	}
	return exec.LookPath(program)
}
