package scanreport

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"assay/internal/finding"
	"assay/internal/termtext"
)

// maxListed is how many gaps under one heading are named without Verbose. Files that were lost are all named.
const maxListed = 5

// The terminal's codes for styles.
const (
	bold = "1"
	dim  = "2"
)

var severityStyles = map[finding.Severity]string{
	finding.Critical: "1;35", finding.High: "1;31", finding.Medium: "1;33", finding.Low: "1;36", finding.Info: bold,
}

// A textWriter escapes all that it is given, since most of it comes from scanned code.
type textWriter struct {
	bytes.Buffer
	color bool
}

// styled is text that the textWriter has already escaped.
type styled string

func (t *textWriter) style(code, text string) styled {
	text = printable(text)
	if t.color && text != "" {
		text = "\x1b[" + code + "m" + text + "\x1b[0m"
	}
	return styled(text)
}

func (t *textWriter) line(format string, args ...any) {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = printable(text)
		}
	}
	t.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
}

func printable(text string) string { return termtext.Line(strings.ReplaceAll(text, "\t", "    ")) }

func width(text string) int { return utf8.RuneCountInString(printable(text)) }

func (r *Report) writeText(w io.Writer) error {
	t := &textWriter{color: r.Color}
	for _, f := range r.live {
		r.textFinding(t, f)
	}
	r.textSummary(t)
	_, err := t.WriteTo(w)
	return err
}

// WriteSummary writes only the end of the text report, without colour.
func (r *Report) WriteSummary(w io.Writer) error {
	t := &textWriter{}
	r.textSummary(t)
	_, err := t.WriteTo(w)
	return err
}

func (r *Report) textFinding(t *textWriter, f finding.Finding) {
	rule, accent := r.ruleOf(f), severityStyles[f.Severity]
	where := place(f.Location)
	if f.Location.Column > 0 {
		where += fmt.Sprint(":", f.Location.Column)
	}
	tags := slices.DeleteFunc([]string{f.Rule, CWENames(f.CWEs), string(f.Evidence)}, func(tag string) bool { return tag == "" })
	t.line("%s: %s: %s %s", t.style(bold, where), t.style(accent, string(f.Severity)), t.style(bold, rule.Title),
		t.style(dim, "["+strings.Join(tags, ", ")+"]"))
	if detail := r.detailOf(f); detail != "" {
		t.line("  %s", detail)
	}
	t.line("")
	excerpt := r.excerpt(f.Location, 0)
	for _, line := range excerpt {
		t.line("  %s %s%s%s", t.style(dim, fmt.Sprintf("%5d |", line.Number)), line.Before, t.style(accent, line.Marked), line.After)
	}
	if len(excerpt) == 1 {
		carets := strings.Repeat(" ", width(excerpt[0].Before)) + strings.Repeat("^", width(excerpt[0].Marked))
		t.line("  %s %s", t.style(dim, "      |"), t.style(accent, carets))
	}
	if len(f.Flow) > 1 {
		r.textFlow(t, f.Flow)
	}
	if f.Review != nil {
		t.line("  %s", describeReview(f.Review))
	}
	if rule.Fix != "" {
		t.line("  %s %s", t.style(bold, "Fix:"), rule.Fix)
	}
	t.line("")
}

func (r *Report) textFlow(t *textWriter, flow []finding.Step) {
	t.line("  %s", t.style(bold, "Flow:"))
	for i, step := range flow {
		t.line("  %3d. %s  %s", i+1, place(step.Location), t.style(dim, step.Note))
		// Steps on one line share its code.
		if i+1 < len(flow) && place(flow[i+1].Location) == place(step.Location) {
			continue
		}
		if excerpt := r.excerpt(step.Location, 0); len(excerpt) > 0 {
			line := excerpt[0]
			t.line("         %s%s%s", strings.TrimLeft(line.Before, " \t"), t.style(bold, line.Marked), line.After)
		}
	}
}

func (r *Report) textSummary(t *textWriter) {
	gaps := r.gaps()
	for start, end := 0, 0; start < len(gaps); start = end {
		heading := gaps[start].Heading
		for end < len(gaps) && gaps[end].Heading == heading {
			end++
		}
		shown := gaps[start:end]
		if !r.Verbose && heading != notScanned && len(shown) > maxListed+1 {
			shown = shown[:maxListed]
		}
		t.line("%s", t.style(bold, heading+":"))
		for _, gap := range shown {
			t.line("  %s: %s", gap.Place(), gap.Reason)
		}
		if more := end - start - len(shown); more > 0 {
			t.line("  and %s more (--verbose lists them)", number(more))
		}
	}
	if len(gaps) > 0 {
		t.line("")
	}
	t.line("%s", t.style(bold, r.findingsLine()))
	for _, line := range r.coverageLines() {
		t.line("%s", line)
	}
}
