package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"assay/internal/lazyregexp"
	"assay/internal/reader"
)

// A Result is a scanner's report on the original code, with what it cost.
type Result struct {
	reader.Report
	// Command keeps its placeholders, so that it is the same from run to run.
	Command   []string
	Wall, CPU time.Duration
	// PeakMemory is the most bytes that the scanner's processes held at once.
	PeakMemory int64
}

// Run scans a stage. A crash, a time-out or an unreadable report is an error.
// While the scan lasts, progress, if not nil, gets a line every so often.
func (s *Scanner) Run(ctx context.Context, stage *Stage, progress io.Writer) (*Result, error) {
	result := &Result{Command: expand(s.command, s.named)}
	// Some scanners call it an error to be given no file of their language.
	if covered := s.covered(stage); s.extensions != nil && len(covered) == 0 {
		result.Scanned = covered
	} else if err := s.scan(ctx, stage, progress, result); err != nil {
		return nil, fmt.Errorf("scanner %s: %w", s.Name, err)
	}
	result.MapPaths(stage.relative)
	stage.lineUp(&result.Report)
	s.accountForFiles(stage, &result.Report)
	stage.Restore(&result.Report)
	result.Remap(s.cwes)
	result.Remap(s.userCWEs)
	if s.version = cmp.Or(s.version, result.Version); s.version == "" {
		s.version = s.askVersion(ctx)
	}
	result.Version = s.version
	return result, nil
}

func (s *Scanner) scan(ctx context.Context, stage *Stage, progress io.Writer, result *Result) error {
	scratch, err := os.MkdirTemp(stage.parent, "run-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	giveBack, err := stage.borrow(s.prepare)
	defer giveBack()
	if err != nil {
		return err
	}
	job, err := s.newJob(stage, scratch)
	if err != nil {
		return err
	}
	if progress != nil {
		job.heartbeat = func(elapsed time.Duration) {
			_, _ = fmt.Fprintf(progress, "%s: still scanning %d files after %v\n", s.Name, len(stage.files), elapsed.Round(time.Second))
		}
	}
	outcome, err := job.run(ctx)
	if err != nil {
		return err
	}
	result.Wall, result.CPU, result.PeakMemory = outcome.wall, outcome.cpu, outcome.peakMemory

	report, readErr := readReport(job.report)
	finished := slices.Contains(s.exitCodes, outcome.code)
	if s.exitCodes == nil {
		finished = outcome.code == 0 || outcome.code == 1 && readErr == nil && len(report.Findings) > 0
	}
	switch {
	case !finished && errors.Is(readErr, reader.ErrFailedRun):
		return fmt.Errorf("it ended with %s: %w%s", outcome.status, readErr, job.lastWords())
	case !finished:
		return fmt.Errorf("it ended with %s%s", outcome.status, job.lastWords())
	case readErr != nil:
		return fmt.Errorf("%w%s", readErr, job.lastWords())
	}
	result.Report = *report
	return nil
}

func readReport(name string) (*reader.Report, error) {
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("it wrote no report to " + outputMark)
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return reader.Read("its report", file)
}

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
	if s.folder == "" || filepath.IsAbs(name) || strings.Trim(name, "./") == "" || !strings.ContainsAny(name, "./") && !isFile(filepath.Join(s.folder, name)) {
		return word
	}
	if _, err := os.Stat(filepath.Join(s.folder, name)); err != nil {
		return word
	}
	return flag + filepath.Join(s.folder, name)
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

// environment is the user's, without the key to their language model.
func environment() []string {
	return slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "LLM_API_KEY=") })
}

// covered lists the staged files that are in the scanner's languages.
func (s *Scanner) covered(stage *Stage) []string {
	covered := []string{}
	for _, name := range stage.files {
		if slices.Contains(s.extensions, path.Ext(name)) {
			covered = append(covered, name)
		}
	}
	return covered
}

// accountForFiles adds to the skipped files those that the scanner passed over in silence.
func (s *Scanner) accountForFiles(stage *Stage, report *reader.Report) {
	if report.Scanned == nil {
		if s.extensions != nil {
			report.Scanned = s.covered(stage)
		}
		return
	}
	seen, expected := map[string]bool{}, map[string]bool{}
	for _, extension := range s.extensions {
		expected[extension] = true
	}
	for _, name := range report.Scanned {
		seen[name] = true
		// A scanner of no fixed language should read all the files of a kind if it reads one.
		if extension := path.Ext(name); s.extensions == nil && extension != "" {
			expected[extension] = true
		}
	}
	for _, skip := range report.Skipped {
		seen[skip.Path] = true
	}
	for _, name := range stage.files {
		if expected[path.Ext(name)] && !seen[name] {
			report.Skipped = append(report.Skipped, reader.Skip{Path: name, Reason: "passed over with no reason given"})
		}
	}
}

var versionNumber = lazyregexp.New(`\d+(?:\.\d+)+\S*`)

// askVersion returns "" if the scanner does not say.
func (s *Scanner) askVersion(ctx context.Context) string {
	if len(s.versionCommand) == 0 {
		return ""
	}
	program := s.program
	if s.versionCommand[0] != s.command[0] {
		var err error
		if program, err = s.lookPath(s.versionCommand[0]); err != nil {
			return ""
		}
	}
	ctx, cancel := context.WithTimeout(ctx, min(s.Timeout, time.Minute))
	defer cancel()
	command := exec.CommandContext(ctx, program, s.versionCommand[1:]...)
	command.Dir, command.Env, command.WaitDelay = s.folder, environment(), time.Second
	output, err := command.CombinedOutput()
	if err != nil {
		return ""
	}
	line, _, _ := strings.Cut(strings.TrimSpace(string(output)), "\n")
	return cmp.Or(versionNumber.FindString(line), strings.TrimPrefix(line, s.Name+" "))
}
