package eval

import (
	"iter"
	"maps"
	"path"
	"slices"
	"strings"

	"assay/internal/key"
	"assay/internal/reader"
)

// A recorded report may have been made under another root than the key's. One
// move of the root must then fit the report as a whole: paths are never matched
// one by one on their last parts, which would take one util.py for another.

// knownPaths holds a target's files and the files that its key names.
func knownPaths(target *key.Target) map[string]bool {
	known := make(map[string]bool, max(len(target.Files), len(target.Labels)))
	for _, file := range target.Files {
		known[file] = true
	}
	for i := range target.Labels {
		known[target.Labels[i].Path] = true
	}
	return known
}

// isInside reports whether a path can name a file below a root.
func isInside(file string) bool {
	hasDrive := len(file) > 2 && file[1] == ':' && file[2] == '/'
	return file != "" && file[0] != '/' && !hasDrive && !strings.HasPrefix(file, "../")
}

// lineUp makes a report's paths relative to a target.
func (job *Job) lineUp(name string, report *reader.Report, target *key.Target) error {
	tree := tree{known: knownPaths(target), complete: target.HasSource(), dir: target.Dir}
	if target.Format.Name == "oracle" {
		tree.fixture = target.Name
	}
	if _, byName := target.FileName(""); byName {
		tree.byName = filesByName(target, tree.known)
	}
	if err := job.move(name, report, tree, target.KeyFile); err != nil {
		return err
	}
	report.AddSkipped(unopened(part{target: target}, report)...)
	return nil
}

// filesByName resolves the paths of a report for a key that knows files by name alone.
func filesByName(target *key.Target, known map[string]bool) func(string) (string, bool) {
	files := map[string]string{}
	for i := range target.Labels {
		name, _ := target.FileName(target.Labels[i].Path)
		files[name] = target.Labels[i].Path
	}
	return func(file string) (string, bool) {
		name, _ := target.FileName(file)
		labelled, found := files[name]
		// A case of the same name in another language is of another benchmark.
		otherLanguage := target.HasSource() && key.IsCode(file) && path.Ext(file) != path.Ext(labelled)
		return labelled, found && !known[file] && !otherLanguage
	}
}

// distribute splits a report on a whole corpus among its targets.
func (job *Job) distribute(name string, report *reader.Report, targets []*key.Target) (map[string]*reader.Report, error) {
	if len(job.Corpus.Targets) > 1 {
		if corpus := job.corpusTree(); len(targets) > 1 || slices.ContainsFunc(reportedPaths(report), corpus.hasEndOf) {
			if err := job.move(name, report, corpus, job.Corpus.Name); err != nil {
				return nil, err
			}
			return job.split(report, targets), nil
		}
	}
	return map[string]*reader.Report{targets[0].Name: report}, job.lineUp(name, report, targets[0])
}

// corpusTree holds the files of every target, by their paths from the corpus's root.
func (job *Job) corpusTree() tree {
	corpus := tree{known: map[string]bool{}, complete: true, dir: job.Origin.Path}
	for _, target := range job.Corpus.Targets {
		corpus.complete = corpus.complete && target.HasSource()
		for file := range knownPaths(target) {
			corpus.known[path.Join(target.Root, file)] = true
		}
	}
	return corpus
}

// split takes a report whose paths start at the corpus's root. What lies in a target that was left out is left out with it.
func (job *Job) split(report *reader.Report, targets []*key.Target) map[string]*reader.Report {
	byRoot := map[string]string{}
	for _, target := range job.Corpus.Targets {
		byRoot[target.Root] = target.Name
	}
	shares := map[string]*reader.Report{"": {}}
	for _, target := range targets {
		shares[target.Name] = &reader.Report{}
		if report.Scanned != nil {
			shares[target.Name].Scanned = []string{}
		}
	}
	shareOf := func(file string) *reader.Report { return shares[byRoot[rootOf(file, byRoot)]] }
	for _, f := range report.Findings {
		if share := shareOf(f.Location.Path); share != nil {
			share.Findings = append(share.Findings, f)
		}
	}
	for _, skip := range report.Skipped {
		if share := shareOf(skip.Path); share != nil {
			share.Skipped = append(share.Skipped, skip)
		}
	}
	for _, file := range report.Scanned {
		if share := shareOf(file); share != nil {
			share.Scanned = append(share.Scanned, file)
		}
	}
	for _, target := range targets {
		share := shares[target.Name]
		share.MapPaths(func(file string) string { return strings.TrimPrefix(file, target.Root+"/") })
		share.AddSkipped(unopened(part{target: target}, share)...)
	}
	return shares
}

// hasEndOf reports whether a path ends in a whole path of the tree.
func (t tree) hasEndOf(file string) bool {
	for _, rest := range cuts(file) {
		if t.known[rest] {
			return true
		}
	}
	return false
}

// respell gives a path the tree's spelling of its accents.
func (t tree) respell(file string) string {
	spellings := key.Spellings(file)
	return spellings[max(0, slices.IndexFunc(spellings, t.hasEndOf))]
}

// rootOf finds the root of the target that holds a file, or "".
func rootOf(file string, byRoot map[string]string) string {
	for prefix := range cuts(file) {
		if root := strings.TrimSuffix(prefix, "/"); byRoot[root] != "" {
			return root
		}
	}
	return ""
}

// cuts yields each way of cutting a path into leading folders and the rest.
func cuts(file string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for at := 0; yield(file[:at], file[at:]); {
			slash := strings.IndexByte(file[at:], '/')
			if slash < 0 {
				return
			}
			at += slash + 1
		}
	}
}

func reportedPaths(report *reader.Report) []string {
	paths := map[string]bool{}
	for i := range report.Findings {
		paths[report.Findings[i].Location.Path] = true
	}
	for _, skip := range report.Skipped {
		paths[skip.Path] = true
	}
	for _, file := range report.Scanned {
		paths[file] = true
	}
	delete(paths, "")
	return slices.Sorted(maps.Keys(paths))
}
