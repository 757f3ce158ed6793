package runner

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func (s *Scanner) uses(mark string) bool {
	return slices.ContainsFunc(s.command, func(word string) bool { return strings.Contains(word, mark) })
}

func (s *Scanner) newJob(stage *Stage, scratch string) (*job, error) {
	j := &job{
		program: s.program, dir: stage.Dir, environment: append(environment(), s.environment...), timeout: s.Timeout,
		stdout: filepath.Join(scratch, "stdout"), stderr: filepath.Join(scratch, "stderr"),
	}
	j.report = j.stdout
	if s.uses(outputMark) {
		j.report = filepath.Join(scratch, "report.json")
	}
	// Interpreters load modules from their working folder, so a command that is told where the code is stays out of it.
	if s.uses(targetMark) {
		j.dir = scratch
	}
	rules := s.rules
	if rules == nil && s.defaultRules != "" {
		rules = []string{filepath.Join(scratch, "rules.cjs")}
		if err := os.WriteFile(rules[0], []byte(s.defaultRules), 0o600); err != nil {
			return nil, err
		}
	}
	marks := strings.NewReplacer(targetMark, stage.Dir, outputMark, j.report)
	for _, word := range expand(s.command, rules)[1:] {
		j.arguments = append(j.arguments, marks.Replace(s.anchor(word)))
	}
	return j, nil
}

// expand repeats each word that holds {rules} once for every path.
func expand(command, rules []string) []string {
	var words []string
	for _, word := range command {
		if !strings.Contains(word, rulesMark) || len(rules) == 0 {
			words = append(words, word)
			continue
		}
		for _, path := range rules {
			words = append(words, strings.ReplaceAll(word, rulesMark, path))
		}
	}
	return words
}

// anchor makes absolute an argument that names a file beside the config, which
// would otherwise be looked for among the scanned code.
func (s *Scanner) anchor(word string) string {
	flag, name := "", word
	if before, after, ok := strings.Cut(word, "="); ok && strings.HasPrefix(word, "-") {
		flag, name = before+"=", after
	}
	if s.folder == "" || !s.isBesideConfig(name) {
		return word
	}
	return flag + filepath.Join(s.folder, name)
}

func (s *Scanner) isBesideConfig(name string) bool {
	if filepath.IsAbs(name) || strings.Trim(name, "./") == "" {
		return false
	}
	info, err := os.Stat(filepath.Join(s.folder, name))
	// A bare word may be a subcommand that only happens to be a folder's name.
	return err == nil && (info.Mode().IsRegular() || strings.ContainsAny(name, "./"))
}

// environment is the user's, without the key to their language model.
func environment() []string {
	return slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "LLM_API_KEY=") })
}
