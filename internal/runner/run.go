package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"time"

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
	finished := s.meansFinished(outcome.code, readErr == nil && len(report.Findings) > 0)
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

// meansFinished takes exit code 1, where no codes are configured, for "findings" only if there are some.
func (s *Scanner) meansFinished(code int, hasFindings bool) bool {
	if s.exitCodes != nil {
		return slices.Contains(s.exitCodes, code)
	}
	return code == 0 || code == 1 && hasFindings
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
