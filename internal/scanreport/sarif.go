package scanreport

import (
	"cmp"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"assay/internal/finding"
	"assay/internal/model"
	"assay/internal/version"
)

const (
	sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
	// fingerprintKey is the only one that GitHub reads.
	fingerprintKey = "primaryLocationLineHash"
)

// sarifGrades gives each severity its level, and a score in GitHub's band of the same name.
var sarifGrades = map[finding.Severity]struct{ level, score string }{
	finding.Critical: {"error", "9.5"},
	finding.High:     {"error", "8.0"},
	finding.Medium:   {"warning", "5.5"},
	finding.Low:      {"note", "3.0"},
	finding.Info:     {"note", "1.0"},
}

// writeSARIF writes only the live findings: GitHub opens an alert even for a suppressed result.
func (r *Report) writeSARIF(w io.Writer) error {
	rules := r.scan.Rules.All()
	results := []object{}
	for _, f := range r.live {
		index := slices.IndexFunc(rules, func(rule *model.Rule) bool { return rule.ID == f.Rule })
		if index < 0 {
			index, rules = len(rules), append(rules, r.ruleOf(f))
		}
		results = append(results, r.sarifResult(f, index))
	}
	descriptors := make([]object, len(rules))
	for i, rule := range rules {
		descriptors[i] = sarifRule(rule)
	}
	return encode(w, object{
		"$schema": sarifSchema,
		"version": "2.1.0",
		"runs": []object{{
			"tool":        object{"driver": object{"name": "assay", "version": version.String(), "rules": descriptors}},
			"columnKind":  "unicodeCodePoints",
			"invocations": []object{{"executionSuccessful": r.scan.Failure() == nil, "toolExecutionNotifications": r.sarifNotifications()}},
			"results":     results,
		}},
	})
}

func sarifRule(rule *model.Rule) object {
	why := cmp.Or(rule.Why, rule.Title)
	return object{
		"id":                   rule.ID,
		"name":                 rule.ID,
		"shortDescription":     object{"text": rule.Title},
		"fullDescription":      object{"text": why},
		"help":                 object{"text": strings.TrimSpace(why + "\n\n" + rule.Fix)},
		"defaultConfiguration": object{"level": sarifLevel(rule.Severity)},
		"properties": object{
			"tags":              append([]string{"security"}, cweTags(rule.CWE)...),
			"security-severity": cmp.Or(sarifGrades[rule.Severity].score, sarifGrades[finding.Medium].score),
		},
	}
}

func sarifLevel(severity finding.Severity) string {
	return cmp.Or(sarifGrades[severity].level, "warning")
}

func cweTags(cwes []int) []string {
	tags := make([]string, len(cwes))
	for i, cwe := range cwes {
		tags[i] = fmt.Sprint("external/cwe/cwe-", cwe)
	}
	return tags
}

func (r *Report) sarifResult(f finding.Finding, ruleIndex int) object {
	properties := object{"evidence": f.Evidence, "severity": f.Severity}
	if !slices.Equal(f.CWEs, r.ruleOf(f).CWE) {
		properties["tags"] = cweTags(f.CWEs)
	}
	if f.Review != nil {
		properties["review"] = f.Review
	}
	result := object{
		"ruleId":              f.Rule,
		"ruleIndex":           ruleIndex,
		"level":               sarifLevel(f.Severity),
		"message":             sarifMessage(f.Message),
		"locations":           []object{r.sarifLocation(f.Location, "")},
		"partialFingerprints": object{fingerprintKey: f.Fingerprint},
		"properties":          properties,
	}
	if f.BuiltAt != nil {
		result["relatedLocations"] = []object{r.sarifLocation(*f.BuiltAt, "The value is built here.")}
	}
	if len(f.Flow) > 0 {
		steps := make([]object, len(f.Flow))
		for i, step := range f.Flow {
			steps[i] = object{"location": r.sarifLocation(step.Location, step.Note)}
		}
		result["codeFlows"] = []object{{"threadFlows": []object{{"locations": steps}}}}
	}
	return result
}

// sarifMessage keeps quoted code from being read as a link, which SARIF writes [text](target).
func sarifMessage(text string) object { return object{"text": strings.ReplaceAll(text, "](", "] (")} }

func (r *Report) sarifLocation(at finding.Location, note string) object {
	physical := object{"artifactLocation": object{"uri": (&url.URL{Path: at.Path}).String()}}
	if at.Line > 0 {
		// GitHub wants all four bounds.
		at.Column, at.EndLine = max(at.Column, 1), at.LastLine()
		if at.EndColumn == 0 {
			at.EndColumn = at.Column
			if file := r.source(at.Path); at.EndLine <= file.Len() {
				at.EndColumn = utf8.RuneCountInString(file.Line(at.EndLine)) + 1
			}
		}
		physical["region"] = object{"startLine": at.Line, "startColumn": at.Column, "endLine": at.EndLine, "endColumn": at.EndColumn}
	}
	location := object{"physicalLocation": physical}
	if note != "" {
		location["message"] = sarifMessage(note)
	}
	return location
}

func (r *Report) sarifNotifications() []object {
	var notifications []object
	for _, line := range append([]string{r.findingsLine()}, r.coverageLines()...) {
		notifications = append(notifications, object{"level": "note", "message": sarifMessage(line)})
	}
	for _, gap := range r.gaps() {
		notification := object{"level": "note", "message": sarifMessage(gap.String())}
		if gap.IsLoss {
			notification["level"] = "warning"
		}
		if gap.At.Path != "" {
			notification["locations"] = []object{r.sarifLocation(finding.Location{Path: gap.At.Path}, "")}
		}
		notifications = append(notifications, notification)
	}
	return notifications
}
