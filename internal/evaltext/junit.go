package evaltext

import (
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"

	"assay/internal/runfile"
	"assay/internal/termtext"
)

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Skipped  int    `xml:"skipped,attr"`
}

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	junitCounts
	Time  string      `xml:"time,attr"`
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Failure *junitMessage `xml:"failure"`
	Skipped *junitMessage `xml:"skipped"`
}

type junitMessage struct {
	Message string `xml:"message,attr"`
	Detail  string `xml:",chardata"`
}

func message(format string, args ...any) *junitMessage {
	return &junitMessage{Message: termtext.Line(fmt.Sprintf(format, args...))}
}

// JUnit writes a suite for each scanner, with a test for each gate, each
// label, and each false flag that is on no safe label.
func JUnit(w io.Writer, file *runfile.File) error {
	document := junitSuites{junitCounts: junitCounts{Name: termtext.Line(file.Corpus.Name)}}
	for i := range file.Runs {
		run := &file.Runs[i]
		suite := junitSuite{
			junitCounts: junitCounts{Name: termtext.Line(run.Scanner)},
			Time:        fmt.Sprintf("%.3f", run.Seconds),
			Cases:       slices.Concat(gateCases(run), labelCases(run), strayCases(run)),
		}
		for i := range suite.Cases {
			test := &suite.Cases[i]
			test.Class, test.Name = termtext.Line(run.Scanner+"."+test.Class), termtext.Line(test.Name)
			suite.count(test)
			document.count(test)
		}
		document.Suites = append(document.Suites, suite)
	}
	data, err := xml.MarshalIndent(document, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, data)
	return err
}

func (c *junitCounts) count(test *junitCase) {
	c.Tests++
	if test.Failure != nil {
		c.Failures++
	}
	if test.Skipped != nil {
		c.Skipped++
	}
}

func gateCases(run *runfile.Run) []junitCase {
	var tests []junitCase
	if run.Review != nil && run.Review.Failure != "" {
		tests = append(tests, junitCase{Class: "gates", Name: "language model", Failure: message("%s", run.Review.Failure)})
	}
	for _, gate := range run.Gates {
		test := junitCase{Class: "gates", Name: gate.Name}
		if !gate.Passed {
			test.Failure = message("%s", gate.Summary)
			test.Failure.Detail = termtext.Lines(strings.Join(slices.Concat(gate.Notes, gate.Failures), "\n"))
		}
		tests = append(tests, test)
	}
	return tests
}

func labelCases(run *runfile.Run) []junitCase {
	tests := make([]junitCase, len(run.Labels))
	for i := range run.Labels {
		label := &run.Labels[i]
		test := junitCase{Class: label.Target, Name: strings.TrimPrefix(label.ID, label.Target+"/")}
		switch label.Outcome {
		case runfile.Missed:
			test.Failure = message("missed %s%s: %s", label.Place(), mainCWE(label.CWEs), label.Why)
		case runfile.Flagged:
			test.Failure = message("false flag on %s by %s", label.Place(), label.Rule)
		case runfile.Excused:
			test.Skipped = message("optional, and not found")
		case runfile.Clean:
			if label.CleanButUnread() {
				test.Skipped = message("%s", label.Why)
			}
		case runfile.Found:
		}
		tests[i] = test
	}
	return tests
}

func strayCases(run *runfile.Run) []junitCase {
	flagged := map[string]bool{}
	for i := range run.Labels {
		flagged[run.Labels[i].ID] = run.Labels[i].Outcome == runfile.Flagged
	}
	var tests []junitCase
	for i := range run.Findings {
		if f := &run.Findings[i]; f.FalseFlags > 0 && !flagged[f.Label] {
			tests = append(tests, junitCase{
				Class: f.Target, Name: f.Place() + " " + f.Rule,
				Failure: message("false flag on %s by %s%s", f.Place(), f.Rule, mainCWE(f.CWEs)),
			})
		}
	}
	return tests
}
