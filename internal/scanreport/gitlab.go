package scanreport

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"strconv"
	"strings"

	"assay/internal/finding"
	"assay/internal/version"
)

const (
	gitlabSchemaVersion = "15.0.2"
	gitlabTime          = "2006-01-02T15:04:05"
)

var gitlabSeverities = map[finding.Severity]string{
	finding.Critical: "Critical", finding.High: "High", finding.Medium: "Medium", finding.Low: "Low", finding.Info: "Info",
}

func (r *Report) writeGitLab(w io.Writer) error {
	vulnerabilities := []object{}
	for _, f := range r.live {
		vulnerabilities = append(vulnerabilities, r.gitlabVulnerability(f))
	}
	messages := []object{}
	for _, line := range r.coverageLines() {
		messages = append(messages, object{"level": "info", "value": line})
	}
	for _, gap := range r.gaps() {
		if gap.IsLoss {
			messages = append(messages, object{"level": "warn", "value": gap.String()})
		}
	}
	status := "success"
	if r.scan.Failure() != nil {
		status = "failure"
	}
	tool := object{"id": "assay", "name": "assay", "version": version.String(), "vendor": object{"name": "The assay authors"}}
	return encode(w, object{
		"version":         gitlabSchemaVersion,
		"vulnerabilities": vulnerabilities,
		"scan": object{
			"analyzer": tool, "scanner": tool, "type": "sast", "status": status, "messages": messages,
			"start_time": r.Started.UTC().Format(gitlabTime), "end_time": r.Finished.UTC().Format(gitlabTime),
		},
	})
}

func (r *Report) gitlabVulnerability(f finding.Finding) object {
	rule := r.ruleOf(f)
	identifiers := []object{{"type": "assay_rule", "name": f.Rule, "value": f.Rule}}
	for _, cwe := range f.CWEs {
		identifiers = append(identifiers, object{"type": "cwe", "name": CWENames([]int{cwe}), "value": strconv.Itoa(cwe)})
	}
	// The description is Markdown, so all that quotes scanned code is indented as a code block.
	quoted := []string{f.Message}
	for _, step := range f.Flow {
		quoted = append(quoted, place(step.Location)+"  "+step.Note)
	}
	if f.Review != nil {
		quoted = append(quoted, describeReview(f.Review))
	}
	description := rule.Why + "\n"
	for _, line := range quoted {
		description += "\n    " + strings.TrimSpace(printable(line))
	}
	location := object{"file": f.Location.Path}
	if f.Location.Line > 0 {
		location["start_line"], location["end_line"] = f.Location.Line, f.Location.LastLine()
	}
	return object{
		"id":          fmt.Sprintf("%x", sha256.Sum256([]byte(f.Fingerprint))),
		"name":        rule.Title,
		"description": description,
		"solution":    rule.Fix,
		"severity":    cmp.Or(gitlabSeverities[f.Severity], "Unknown"),
		"identifiers": identifiers,
		"location":    location,
	}
}
