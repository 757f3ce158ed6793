// Package evaltext renders runs and comparisons as Markdown and JUnit XML.
package evaltext

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"assay/internal/lazyregexp"
	"assay/internal/stats"
	"assay/internal/termtext"
)

// A page is Markdown that also reads well as it is, in a terminal.
type page struct{ *bufio.Writer }

func newPage(w io.Writer) page { return page{bufio.NewWriter(w)} }

// line leaves any error for Flush to return.
func (p page) line(format string, args ...any) { _, _ = fmt.Fprintf(p, format+"\n", args...) }

func (p page) paragraph(format string, args ...any) { p.line("\n"+format, args...) }

// heading is followed by an empty line, and so suits a list.
func (p page) heading(format string, args ...any) { p.line("\n"+format+"\n", args...) }

// table aligns the first column left and the others right. The first row is the header.
func (p page) table(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell), 2)
		}
	}
	rule := []string{strings.Repeat("-", widths[0])}
	for _, width := range widths[1:] {
		rule = append(rule, strings.Repeat("-", width-1)+":")
	}
	p.line("")
	for n, row := range rows {
		cells := []string{fmt.Sprintf("%-*s", widths[0], row[0])}
		for i, cell := range row[1:] {
			cells = append(cells, fmt.Sprintf("%*s", widths[i+1], cell))
		}
		p.line("| %s |", strings.Join(cells, " | "))
		if n == 0 {
			p.line("| %s |", strings.Join(rule, " | "))
		}
	}
}

// markup matches what Markdown would act on. An underscore inside a word is inert.
var markup = lazyregexp.New("[\\\\`*\\[\\]<>|&~$@]|\\b_+|_+\\b")

// text makes untrusted text inert, in Markdown and in a terminal.
func text(s string) string {
	return markup.ReplaceAllStringFunc(termtext.Line(s), func(mark string) string {
		return strings.Repeat(`\`+mark[:1], len(mark))
	})
}

// code is text for names that users search for, which escapes would change.
func code(s string) string {
	if s == "" || strings.Contains(s, "`") {
		return text(s)
	}
	return "`" + termtext.Line(s) + "`"
}

const notApplicable = "n/a"

func ratio(value *float64) string { return number(value, 3) }

func number(value *float64, decimals int) string {
	if value == nil {
		return notApplicable
	}
	return fmt.Sprintf("%.*f", decimals, *value)
}

func withInterval(value *float64, interval *stats.Interval, decimals int) string {
	if value == nil || interval == nil {
		return number(value, decimals)
	}
	return fmt.Sprintf("%s (%.*f to %.*f)", number(value, decimals), decimals, interval.Low, decimals, interval.High)
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// mainCWE spells the first of some CWEs as a suffix.
func mainCWE(ids []int) string {
	if len(ids) == 0 {
		return ""
	}
	return " (CWE-" + strconv.Itoa(ids[0]) + ")"
}

// located spells a place, with its target where there are several.
func located(target, place string, manyTargets bool) string {
	if manyTargets && target != "" {
		place = target + "/" + place
	}
	if place == "" {
		return "no location"
	}
	return code(place)
}

func when(known bool, cell string) string {
	if known {
		return cell
	}
	return ""
}

func duration(seconds float64) string {
	return time.Duration(seconds * float64(time.Second)).Round(time.Millisecond).String()
}

func (p page) list(title string, count, limit int, item func(int) string) {
	if count == 0 {
		return
	}
	p.heading("### %s (%d)", title, count)
	for i := range min(count, limit) {
		_, _ = p.WriteString("- " + item(i) + "\n")
	}
	if count > limit {
		p.line("- and %d more, which `--format json` lists", count-limit)
	}
}
