package score

import (
	"cmp"
	"maps"
	"slices"

	"assay/internal/runfile"
)

// A fileID names one file of a corpus.
type fileID struct{ target, path string }

func (a fileID) compare(b fileID) int {
	return cmp.Or(cmp.Compare(a.target, b.target), cmp.Compare(a.path, b.path))
}

// A fileCase is the labels and findings of one file.
type fileCase struct {
	labels   []runfile.Label
	findings []runfile.Finding
}

// sortByFile puts a run's lists in order, and returns each file's stretch of its labels and findings.
func sortByFile(run *runfile.Run) map[fileID]fileCase {
	slices.SortFunc(run.Unscanned, func(a, b runfile.Unscanned) int {
		return cmp.Or(fileID{a.Target, a.Path}.compare(fileID{b.Target, b.Path}), cmp.Compare(a.Reason, b.Reason))
	})
	slices.SortFunc(run.Labels, func(a, b runfile.Label) int { return a.Compare(&b.Label) })
	files := sortFindings(run.Findings)
	for start, end := 0, 0; start < len(run.Labels); start = end {
		id := fileID{run.Labels[start].Target, run.Labels[start].Path}
		for end < len(run.Labels) && id == (fileID{run.Labels[end].Target, run.Labels[end].Path}) {
			end++
		}
		files[id] = fileCase{run.Labels[start:end], files[id].findings}
	}
	return files
}

// sortFindings puts findings in an order that depends on their content alone,
// and returns them by file. Findings are large and many, so each is moved to
// its file's stretch in one step, and only the stretches are sorted.
func sortFindings(findings []runfile.Finding) map[fileID]fileCase {
	indexes := map[fileID][]int{}
	for i := range findings {
		id := fileID{findings[i].Target, findings[i].Path}
		indexes[id] = append(indexes[id], i)
	}
	files := make(map[fileID]fileCase, len(indexes))
	destination := make([]int, len(findings))
	start := 0
	for _, id := range slices.SortedFunc(maps.Keys(indexes), fileID.compare) {
		for offset, i := range indexes[id] {
			destination[i] = start + offset
		}
		end := start + len(indexes[id])
		files[id] = fileCase{findings: findings[start:end]}
		start = end
	}
	permute(findings, destination)
	for _, file := range files {
		slices.SortFunc(file.findings, compareInFile)
	}
	return files
}

// permute moves each finding to its destination, with no second copy of the list.
func permute(findings []runfile.Finding, destination []int) {
	for i := range findings {
		for j := destination[i]; j != i; j = destination[i] {
			findings[i], findings[j] = findings[j], findings[i]
			destination[i], destination[j] = destination[j], j
		}
	}
}

func compareInFile(a, b runfile.Finding) int {
	if a.Line != b.Line {
		return cmp.Compare(a.Line, b.Line)
	}
	return cmp.Or(
		cmp.Compare(a.Rule, b.Rule),
		cmp.Compare(a.EndLine, b.EndLine),
		cmp.Compare(a.BuiltAt, b.BuiltAt),
		slices.Compare(a.CWEs, b.CWEs),
		cmp.Compare(a.Message, b.Message),
		cmp.Compare(givenFate(&a), givenFate(&b)),
	)
}

func givenFate(f *runfile.Finding) runfile.Fate {
	if setAside(f) {
		return f.Fate
	}
	return ""
}
