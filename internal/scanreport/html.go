package scanreport

import (
	_ "embed"
	"html/template"
	"io"
	"slices"

	"assay/internal/finding"
	"assay/internal/htmlpage"
	"assay/internal/model"
	"assay/internal/termtext"
	"assay/internal/version"
)

var (
	//go:embed page/report.html
	pageTemplate string
	//go:embed page/report.css
	pageStyle string
	//go:embed page/report.js
	pageScript string
)

const (
	// contextLines is how much code is shown on each side of a step.
	contextLines = 2
	// maxOpen is how many findings start unfolded.
	maxOpen = 10
)

var evidenceMeanings = map[finding.Evidence]string{
	finding.Traced:    "Outside data was followed to this operation, or the code itself is the flaw.",
	finding.Built:     "A caller's value is spliced into syntax for which a safe form exists.",
	finding.UnsafeAPI: "A caller's value reaches a call that is unsafe for any outside data.",
	finding.Forwarded: "A caller's value is passed on as it is; checking it is the caller's job.",
	finding.Model:     "A language model reported this; data flow did not.",
}

type page struct {
	htmlpage.Assets
	Version, Headline string
	Coverage          []string
	Tiles             []tile
	Sections          []section
	Gaps              []gap
}

type tile struct {
	Severity finding.Severity
	Count    int
}

type section struct {
	Title string
	Cards []card
}

type card struct {
	finding.Finding
	About    *model.Rule
	Open     bool
	Snippets []snippet
}

// A snippet is a run of lines from one file that holds one step or more.
type snippet struct {
	Path  string
	Lines []snippetLine
}

type snippetLine struct {
	codeLine
	Steps []snippetStep
}

type snippetStep struct {
	Number int
	Note   string
	IsLast bool
}

func (r *Report) writeHTML(w io.Writer) error {
	layout, err := template.New("report").Funcs(template.FuncMap{
		"visible": termtext.Lines,
		"detail":  r.detailOf,
		"place":   place,
		"cwes":    CWENames,
		"review":  describeReview,
		"meaning": func(evidence finding.Evidence) string { return evidenceMeanings[evidence] },
	}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	p := page{
		Version: version.String(), Headline: r.findingsLine(), Coverage: r.coverageLines(), Gaps: r.gaps(),
		Assets: htmlpage.NewAssets(pageStyle, pageScript),
		Sections: []section{
			{"Findings", r.cards(r.live, maxOpen)},
			{"Rejected by the model", r.cards(r.rejected, 0)},
			{"Suppressed by a comment", r.cards(r.suppressed, 0)},
		},
	}
	for _, severity := range severities {
		if n := r.countOf(severity); n > 0 {
			p.Tiles = append(p.Tiles, tile{severity, n})
		}
	}
	return layout.Execute(w, p)
}

// cards puts the gravest findings first.
func (r *Report) cards(findings []finding.Finding, open int) []card {
	findings = slices.SortedStableFunc(slices.Values(findings), func(a, b finding.Finding) int { return b.Severity.Rank() - a.Severity.Rank() })
	cards := make([]card, len(findings))
	for i, f := range findings {
		cards[i] = card{Finding: f, About: r.ruleOf(f), Open: i < open, Snippets: r.snippets(f)}
	}
	return cards
}

// snippets lays a finding's steps out in their code. Steps that run down neighbouring lines share a snippet.
func (r *Report) snippets(f finding.Finding) []snippet {
	steps := f.Flow
	if len(steps) == 0 || place(steps[len(steps)-1].Location) != place(f.Location) {
		steps = append(slices.Clip(steps), finding.Step{Location: f.Location, Note: r.ruleOf(f).Title})
	}
	var snippets []snippet
	for i, step := range steps {
		at, excerpt := step.Location, r.excerpt(step.Location, contextLines)
		if len(excerpt) == 0 {
			continue
		}
		if len(snippets) == 0 || at.Line < steps[i-1].Location.Line || !snippets[len(snippets)-1].reaches(at.Path, excerpt[0].Number) {
			snippets = append(snippets, snippet{Path: at.Path})
		}
		snippets[len(snippets)-1].add(excerpt, lastShown(at), snippetStep{i + 1, step.Note, i == len(steps)-1})
	}
	return snippets
}

func (s *snippet) reaches(path string, line int) bool {
	return s.Path == path && s.Lines[0].Number <= line && line <= s.Lines[len(s.Lines)-1].Number+1
}

// add merges an excerpt into the snippet, and puts step under the line with that number.
func (s *snippet) add(excerpt []codeLine, number int, step snippetStep) {
	for _, line := range excerpt {
		if len(s.Lines) == 0 || line.Number > s.Lines[len(s.Lines)-1].Number {
			s.Lines = append(s.Lines, snippetLine{codeLine: line})
		}
		merged := &s.Lines[line.Number-s.Lines[0].Number]
		if line.Marked != "" {
			merged.codeLine = line
		}
		if line.Number == number {
			merged.Steps = append(merged.Steps, step)
		}
	}
}
