package evalhtml

import (
	"cmp"
	"slices"

	"assay/internal/cwe"
	"assay/internal/runfile"
	"assay/internal/secret"
	"assay/internal/termtext"
)

// mostStrays is how many of a run's false flags that belong to no label are listed, and likewise of its other such findings.
const mostStrays = 20_000

// A caseBook is the data that the page's script shows.
type caseBook struct {
	Scanners []string    `json:"scanners"`
	Files    []*caseFile `json:"files"`
	Cases    []*caseItem `json:"cases"`
	// Omitted counts the findings past mostStrays.
	Omitted int `json:"omitted"`

	// files and sites hold indexes into Files and Cases.
	files map[fileID]int
	sites map[site]int
}

type fileID struct{ target, path string }

type caseFile struct {
	Target   string        `json:"target"`
	Path     string        `json:"path"`
	Findings []caseFinding `json:"findings,omitempty"`
	// Excerpts is nil where the code is not at hand.
	Excerpts []excerpt `json:"excerpts,omitempty"`

	id fileID
	// wanted holds the ranges of lines to show; a range from 0 is the whole file.
	wanted [][2]int
}

// A caseItem is a label, or a place with findings that belong to no label.
type caseItem struct {
	File     int    `json:"file"`
	Line     int    `json:"line,omitempty"`
	EndLine  int    `json:"end,omitempty"`
	CWE      string `json:"cwe"`
	Category string `json:"category,omitempty"`
	// Kind is "flawed", "safe" or "unlabelled".
	Kind string `json:"kind"`
	// Results has an entry for each run: a label's outcome, a finding's fate, or "".
	Results []string `json:"results"`
	Reasons []string `json:"reasons,omitempty"`
}

type caseFinding struct {
	Run     int          `json:"run"`
	Case    int          `json:"case"`
	Line    int          `json:"line,omitempty"`
	Rule    string       `json:"rule"`
	CWEs    []int        `json:"cwes,omitempty"`
	Fate    runfile.Fate `json:"fate"`
	Message string       `json:"message,omitempty"`
	Review  string       `json:"review,omitempty"`
}

func newCaseBook(file *runfile.File, source Source) caseBook {
	book := caseBook{Files: []*caseFile{}, Cases: []*caseItem{}, files: map[fileID]int{}, sites: map[site]int{}}
	for i := range file.Runs {
		book.Scanners = append(book.Scanners, termtext.Line(file.Runs[i].Scanner))
	}
	book.addFindings(file.Runs, book.addLabels(file.Runs))
	if source != nil {
		addExcerpts(book.Files, source)
	}
	return book
}

func (b *caseBook) file(id fileID, line, endLine int) int {
	index, known := b.files[id]
	if !known {
		index = len(b.Files)
		b.files[id] = index
		b.Files = append(b.Files, &caseFile{Target: termtext.Line(id.target), Path: termtext.Line(id.path), id: id})
	}
	b.Files[index].wanted = append(b.Files[index].wanted, [2]int{line, max(line, endLine)})
	return index
}

func groupName(cwes []int) string {
	if len(cwes) == 0 {
		return runfile.NoCWE
	}
	return cwe.Name(cwes[0])
}

func kindOf(label *runfile.Label) string {
	if label.Flawed {
		return "flawed"
	}
	return "safe"
}

// addLabels returns each label's case by its ID.
func (b *caseBook) addLabels(runs []runfile.Run) map[string]int {
	byID := map[string]int{}
	for r := range runs {
		// A safe twin with no CWE of its own is filed under its flaw's, as it is in the grid.
		twinCWEs := map[fileID][]int{}
		for i := range runs[r].Labels {
			if label := &runs[r].Labels[i]; label.Flawed && label.Pair != "" {
				twinCWEs[fileID{label.Target, label.Pair}] = label.CWEs
			}
		}
		for i := range runs[r].Labels {
			label := &runs[r].Labels[i]
			if _, known := byID[label.ID]; !known {
				byID[label.ID] = len(b.Cases)
				b.Cases = append(b.Cases, &caseItem{
					File: b.file(fileID{label.Target, label.Path}, label.Line, label.EndLine), Line: label.Line, EndLine: label.EndLine,
					CWE:  groupName(slices.Concat(label.CWEs, twinCWEs[fileID{label.Target, label.Pair}])),
					Kind: kindOf(label), Category: termtext.Line(label.Category),
					Results: make([]string, len(runs)), Reasons: make([]string, len(runs)),
				})
			}
			item := b.Cases[byID[label.ID]]
			item.Results[r], item.Reasons[r] = string(label.Outcome), termtext.Line(label.Why)
		}
	}
	return byID
}

type site struct {
	fileID
	line int
	cwe  string
}

// addFindings takes the false flags first, so that their places lead the list.
func (b *caseBook) addFindings(runs []runfile.Run, labels map[string]int) {
	for _, falseFlags := range []bool{true, false} {
		for r := range runs {
			b.addFindingsOf(r, &runs[r], falseFlags, labels)
		}
	}
}

// addFindingsOf adds either the false flags of run number r, or its other findings.
func (b *caseBook) addFindingsOf(r int, run *runfile.Run, falseFlags bool, labels map[string]int) {
	strays := 0
	for i := range run.Findings {
		f := &run.Findings[i]
		if (f.FalseFlags > 0) != falseFlags {
			continue
		}
		index, labelled := labels[f.Label]
		if !labelled {
			if strays++; strays > mostStrays {
				b.Omitted++
				continue
			}
			index = b.stray(f)
			b.Cases[index].Results[r] = cmp.Or(b.Cases[index].Results[r], string(f.Fate))
		}
		file := b.Files[b.file(fileID{f.Target, f.Path}, f.Line, f.Line)]
		file.Findings = append(file.Findings, describe(f, r, index))
	}
}

func (b *caseBook) stray(f *runfile.Finding) int {
	at := site{fileID{f.Target, f.Path}, f.Line, groupName(f.CWEs)}
	index, known := b.sites[at]
	if !known {
		index = len(b.Cases)
		b.sites[at] = index
		b.Cases = append(b.Cases, &caseItem{
			File: b.file(at.fileID, f.Line, f.Line), Line: f.Line, CWE: at.cwe, Kind: "unlabelled", Results: make([]string, len(b.Scanners)),
		})
	}
	return index
}

func describe(f *runfile.Finding, run, index int) caseFinding {
	described := caseFinding{
		Run: run, Case: index, Line: f.Line, Rule: termtext.Line(f.Rule), CWEs: f.CWEs, Fate: f.Fate, Message: readable(secret.Mask(f.Message)),
	}
	if f.Review != nil {
		described.Review = readable(string(f.Review.Verdict) + ": " + secret.Mask(f.Review.Reason))
	}
	return described
}
