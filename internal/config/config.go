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
	"strconv"
	"strings"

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
