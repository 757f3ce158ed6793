package eval

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"assay/internal/atomicfile"
	"assay/internal/key"
	"assay/internal/lazyregexp"
	"assay/internal/reader"
	"assay/internal/runfile"
	"assay/internal/runner"
)

var reportExtensions = []string{".json", ".sarif", ".xml"}

// A recording is where one scanner's reports lie.
type recording struct {
	// name is the run's, where the layout gives it; label serves if the reports name no tool, or the same one.
	name, label string
	// Either one report covers the corpus, or each target has its own.
	whole    string
	byTarget map[string]string
}

func (job *Job) readRecorded(targets []*key.Target) ([]*submission, error) {
	recordings, err := job.findRecordings(targets)
	if err != nil {
		return nil, err
	}
	var submissions []*submission
	uses := map[string]int{}
	for _, r := range recordings {
		s, err := job.read(r, targets)
		if err != nil {
			return nil, err
		}
		submissions = append(submissions, s)
		uses[s.run.Scanner]++
	}
	for i, s := range submissions {
		if s.run.Scanner == "" || uses[s.run.Scanner] > 1 {
			s.run.Scanner = recordings[i].label
		}
	}
	return submissions, nil
}

func (job *Job) findRecordings(targets []*key.Target) ([]recording, error) {
	var recordings []recording
	named := recording{label: "findings", byTarget: map[string]string{}}
	for _, path := range job.Findings {
		info, err := os.Stat(path)
		if err != nil {
			return nil, fmt.Errorf("--findings: %w", err)
		}
		name := stem(path)
		isTarget := slices.ContainsFunc(targets, func(t *key.Target) bool { return t.Name == name })
		switch {
		case info.IsDir():
			inFolder, err := recordingsIn(path, targets)
			if err != nil {
				return nil, err
			}
			recordings = append(recordings, inFolder...)
		case isTarget && len(targets) > 1 && named.byTarget[name] == "":
			named.byTarget[name] = path
		default:
			recordings = append(recordings, recording{label: name, whole: path})
		}
	}
	if len(named.byTarget) == 0 {
		return recordings, nil
	}
	return append(recordings, named), named.checkComplete(targets, func(target string) string { return "--findings " + target + ".json" })
}

// recordingsIn reads a folder's layout: TARGET.json for one scanner,
// TARGET/SCANNER.json for several or, if there is one target, SCANNER.json.
func recordingsIn(dir string, targets []*key.Target) ([]recording, error) {
	flat, flatErr := flatRecording(dir, targets)
	recordings, nestedErr := nestedRecordings(dir, targets)
	switch err := cmp.Or(flatErr, nestedErr); {
	case err != nil:
		return nil, err
	case len(flat.byTarget) == 0 && len(recordings) > 0:
		return recordings, nil
	case len(flat.byTarget) == 0 && len(targets) == 1 && targets[0].Root == ".":
		return wholeRecordings(dir)
	}
	return append(recordings, flat), flat.checkComplete(targets, func(target string) string { return filepath.Join(dir, target+".json") })
}

// flatRecording finds each TARGET.json.
func flatRecording(dir string, targets []*key.Target) (recording, error) {
	flat := recording{label: filepath.Base(dir), byTarget: map[string]string{}}
	for _, target := range targets {
		for _, path := range reportsNamed(dir, target.Name) {
			if err := flat.add(target.Name, path); err != nil {
				return flat, err
			}
		}
	}
	return flat, nil
}

// nestedRecordings finds each TARGET/SCANNER.json.
func nestedRecordings(dir string, targets []*key.Target) ([]recording, error) {
	byScanner := map[string]recording{}
	for _, target := range targets {
		for _, path := range reportsIn(filepath.Join(dir, target.Name)) {
			name := stem(path)
			if _, known := byScanner[name]; !known {
				byScanner[name] = recording{name: name, label: name, byTarget: map[string]string{}}
			}
			if err := byScanner[name].add(target.Name, path); err != nil {
				return nil, err
			}
		}
	}
	var recordings []recording
	for _, name := range slices.Sorted(maps.Keys(byScanner)) {
		wanted := func(target string) string { return filepath.Join(dir, target, name+".json") }
		if err := byScanner[name].checkComplete(targets, wanted); err != nil {
			return nil, err
		}
		recordings = append(recordings, byScanner[name])
	}
	return recordings, nil
}

// wholeRecordings takes each report in a folder for a run.
func wholeRecordings(dir string) ([]recording, error) {
	var recordings []recording
	for _, path := range reportsIn(dir) {
		recordings = append(recordings, recording{label: stem(path), whole: path})
	}
	if recordings == nil {
		return nil, fmt.Errorf("%s holds no report: none of its files ends in %s", dir, strings.Join(reportExtensions, " or "))
	}
	return recordings, nil
}

func (r recording) add(target, path string) error {
	if other := r.byTarget[target]; other != "" {
		return fmt.Errorf("%s and %s are both findings for %s", other, path, target)
	}
	r.byTarget[target] = path
	return nil
}

// HasRecording reports whether a folder holds findings for a target.
func HasRecording(dir, target string) bool {
	return len(reportsNamed(dir, target)) > 0 || len(reportsIn(filepath.Join(dir, target))) > 0
}

func reportsNamed(dir, name string) []string {
	var paths []string
	for _, extension := range reportExtensions {
		path := filepath.Join(dir, name+extension)
		if _, err := os.Stat(path); err == nil {
			paths = append(paths, path)
		}
	}
	return paths
}

// reportsIn is empty where dir is no folder.
func reportsIn(dir string) []string {
	entries, _ := os.ReadDir(dir) // a report that cannot be listed is then named as missing
	var paths []string
	for _, entry := range entries {
		name := entry.Name()
		isReport := slices.Contains(reportExtensions, strings.ToLower(filepath.Ext(name))) && !key.IsKeyFile(name)
		if isReport && !strings.HasPrefix(name, ".") {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths
}

func (r recording) checkComplete(targets []*key.Target, wanted func(target string) string) error {
	for _, target := range targets {
		if r.byTarget[target.Name] == "" {
			return fmt.Errorf("%s is missing: every target needs its findings, or leave it out with --only", wanted(target.Name))
		}
	}
	return nil
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

func (job *Job) read(r recording, targets []*key.Target) (*submission, error) {
	s := &submission{run: runfile.Run{Scanner: r.name, Command: []string{}, Recorded: true}, reports: map[string]*reader.Report{}}
	if r.whole != "" {
		report, err := job.readReport(s, r.whole)
		if err != nil {
			return nil, err
		}
		s.reports, err = job.distribute(r.whole, report, targets)
		return s, err
	}
	tools := map[string]bool{}
	for _, target := range targets {
		path := r.byTarget[target.Name]
		report, err := job.readReport(s, path)
		if err != nil {
			return nil, err
		}
		tools[report.Tool] = true
		if err := job.lineUp(path, report, target); err != nil {
			return nil, err
		}
		s.reports[target.Name] = report
	}
	if delete(tools, ""); len(tools) > 1 {
		job.Warn("%s holds reports of several tools, which are scored as one run: %s", r.label, strings.Join(slices.Sorted(maps.Keys(tools)), ", "))
	}
	return s, nil
}

func (job *Job) readReport(s *submission, path string) (*reader.Report, error) {
	report, err := reader.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for _, warning := range report.Warnings {
		job.Warn("%s: %s", path, warning)
	}
	if err := runner.CompleteCWEs(report, job.Config); err != nil {
		return nil, err
	}
	s.run.Scanner, s.run.Version = cmp.Or(s.run.Scanner, report.Tool), cmp.Or(s.run.Version, report.Version)
	return report, nil
}

var unfitForFileName = lazyregexp.New(`[^\pL\pN._=-]+`)

// record keeps the findings in a layout that recordingsIn reads.
func (job *Job) record(parts []part, submissions []*submission) error {
	if job.Record == "" {
		return nil
	}
	for _, s := range submissions {
		for _, part := range parts {
			path := filepath.Join(job.Record, part.target.Name)
			if len(submissions) > 1 {
				path = filepath.Join(path, unfitForFileName.ReplaceAllString(s.run.Scanner, "_"))
			}
			report := *s.reports[part.target.Name]
			report.Tool, report.Version = s.run.Scanner, s.run.Version
			if err := atomicfile.WriteFunc(path+".json", report.Write); err != nil {
				return err
			}
		}
	}
	return nil
}
