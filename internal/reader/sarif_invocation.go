package reader

import (
	"cmp"
	"slices"

	"assay/internal/lazyregexp"
)

type sarifInvocation struct {
	Successful    *bool               `json:"executionSuccessful"`
	Execution     []sarifNotification `json:"toolExecutionNotifications"`
	Configuration []sarifNotification `json:"toolConfigurationNotifications"`
	Overrides     []struct {
		Descriptor    sarifReference     `json:"descriptor"`
		Configuration sarifConfiguration `json:"configuration"`
	} `json:"ruleConfigurationOverrides"`
}

type sarifNotification struct {
	Level      string          `json:"level"`
	Message    sarifMessage    `json:"message"`
	Descriptor sarifReference  `json:"descriptor"`
	Locations  []sarifLocation `json:"locations"`
}

// Semgrep names the file of a notification only in its text.
var semgrepNotice = lazyregexp.New(`^(?:(?:Syntax|Lexical|Other syntax) error at line (.+):\d+|Timeout when running \S+ on (.+))$`)

// checkInvocations tells trouble with one file, which is recorded, from trouble with the run, which is an error.
func (run *sarifRun) checkInvocations(report *Report) error {
	for _, invocation := range run.Invocations {
		firstError := ""
		for _, notice := range slices.Concat(invocation.Execution, invocation.Configuration) {
			level := cmp.Or(notice.Level, "warning")
			if level != "error" && level != "warning" {
				continue
			}
			text := firstLine(cmp.Or(notice.Message.Text, notice.Descriptor.ID, "no reason is given"))
			files := run.filesOf(&notice, text)
			for _, file := range files {
				report.Skipped = append(report.Skipped, Skip{Path: file, Reason: text, Partial: level != "error"})
			}
			switch {
			case level == "error" && len(files) == 0:
				return failedRun(text)
			case level == "error":
				firstError = cmp.Or(firstError, text)
			case len(files) == 0:
				report.warnf("%s", text)
			}
		}
		// ESLint calls a run unsuccessful if any one file does not parse.
		excused := firstError != "" && run.isFrom("eslint")
		if invocation.Successful != nil && !*invocation.Successful && !excused {
			return failedRun(cmp.Or(firstError, `"executionSuccessful" is false`))
		}
	}
	return nil
}

func (run *sarifRun) filesOf(notice *sarifNotification, text string) []string {
	var files []string
	for _, location := range notice.Locations {
		if file := run.path(location.Physical.Artifact); file != "" {
			files = append(files, file)
		}
	}
	if match := semgrepNotice.FindStringSubmatch(text); files == nil && match != nil {
		files = []string{cleanPath(match[1] + match[2])}
	}
	return files
}
