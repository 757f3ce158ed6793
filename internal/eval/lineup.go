package eval

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"path"
	"path/filepath"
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
	if _, byName := target.FileName(""); byName {
		tree.byName = filesByName(target, tree.known)
	}
	return job.move(name, report, tree, target.KeyFile)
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
		return labelled, found && !known[file]
	}
}

// distribute splits a report on a whole corpus among its targets.
func (job *Job) distribute(name string, report *reader.Report, targets []*key.Target) (map[string]*reader.Report, error) {
	corpus := tree{known: map[string]bool{}, complete: true, dir: job.Origin.Path}
	byRoot := map[string]string{}
	for _, target := range job.Corpus.Targets {
		byRoot[target.Root], corpus.complete = target.Name, corpus.complete && target.HasSource()
		if len(job.Corpus.Targets) > 1 {
			for file := range knownPaths(target) {
				corpus.known[path.Join(target.Root, file)] = true
			}
		}
	}
	if len(targets) == 1 && (len(job.Corpus.Targets) == 1 || !corpus.covers(report)) {
		return map[string]*reader.Report{targets[0].Name: report}, job.lineUp(name, report, targets[0])
	}
	if err := job.move(name, report, corpus, job.Corpus.Name); err != nil {
		return nil, err
	}
	reports := map[string]*reader.Report{"": {}}
	for _, target := range targets {
		reports[target.Name] = &reader.Report{}
	}
	// What lies in a target that was left out is left out with it.
	for _, f := range report.Findings {
		if share := reports[byRoot[rootOf(f.Location.Path, byRoot)]]; share != nil {
			share.Findings = append(share.Findings, f)
		}
	}
	for _, skip := range report.Skipped {
		if share := reports[byRoot[rootOf(skip.Path, byRoot)]]; share != nil {
			share.Skipped = append(share.Skipped, skip)
		}
	}
	for _, target := range targets {
		reports[target.Name].MapPaths(func(file string) string { return strings.TrimPrefix(file, target.Root+"/") })
	}
	return reports, nil
}

// covers reports whether any of a report's paths ends in a whole path of the tree.
func (t tree) covers(report *reader.Report) bool {
	for _, file := range reportedPaths(report) {
		for _, rest := range cuts(file) {
			if t.known[rest] {
				return true
			}
		}
	}
	return false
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

// A tree is the files with which a report must line up.
type tree struct {
	known map[string]bool
	// complete is false where only the labelled files are known.
	complete bool
	// dir is where the tree lies here, which may settle a tie.
	dir    string
	byName func(string) (string, bool)
}

// A shift moves a root: it drops leading folders from paths, or adds some.
type shift struct{ drop, add string }

func (job *Job) move(name string, report *reader.Report, t tree, keyName string) error {
	var relative, absolute []string
	for _, file := range reportedPaths(report) {
		if isInside(file) {
			relative = append(relative, file)
		} else {
			absolute = append(absolute, file)
		}
	}
	moved, fitting := map[string]string{}, 0
	for _, paths := range [][]string{relative, absolute} {
		by, err := t.bestShift(paths)
		if err != nil && t.byName == nil {
			return fmt.Errorf("%s does not line up with %s: %w", name, keyName, err)
		}
		if by != (shift{}) {
			_, _ = fmt.Fprintf(job.Progress, "%q was made under another root: reading %q as %q\n", name, by.drop+"…", by.add+"…")
		}
		for _, file := range paths {
			to := t.resolve(file, by)
			if to != file {
				moved[file] = to
			}
			if t.known[to] {
				fitting++
			}
		}
	}
	if reported := slices.Concat(absolute, relative); fitting == 0 && len(reported) > 0 {
		problem := fmt.Sprintf("%s does not line up with %s: none of its paths, such as %s, fits a file there",
			name, keyName, reported[0])
		if t.complete || len(absolute) > 0 {
			return errors.New(problem)
		}
		job.Warn("%s; with --target, paths are checked against the source", problem)
	}
	if len(moved) > 0 {
		report.MapPaths(func(file string) string { return cmp.Or(moved[file], file) })
	}
	return nil
}

func (t tree) resolve(file string, by shift) string {
	if rest, under := strings.CutPrefix(file, by.drop); under {
		file = by.add + rest
	}
	if t.byName != nil {
		if labelled, found := t.byName(file); found {
			return labelled
		}
	}
	return file
}

// bestShift finds the move of the root that makes the most paths known.
func (t tree) bestShift(paths []string) (shift, error) {
	votes := map[shift]int{}
	for _, file := range paths {
		for prefix, rest := range cuts(file) {
			if t.known[rest] {
				votes[shift{drop: prefix}]++
			}
		}
	}
	if len(paths) > 0 && isInside(paths[0]) && !t.complete {
		// Unlabelled files are unknown, so only folders that every path shares can be a root.
		maps.DeleteFunc(votes, func(by shift, _ int) bool {
			return !strings.HasPrefix(paths[0], by.drop) || !strings.HasPrefix(paths[len(paths)-1], by.drop)
		})
	}
	if len(votes) == 0 && t.complete {
		votes = t.subfolders(paths)
	}
	if len(votes) == 0 {
		return shift{}, nil
	}
	here := t.folders()
	// A root that is named as ours is beats one that merely holds files of the same names.
	kinship := func(by shift) int {
		if votes[shift{}] > 0 {
			return 0
		}
		return sharedEnd(here, strings.Split(strings.TrimSuffix(by.drop, "/"), "/"))
	}
	ranked := slices.SortedFunc(maps.Keys(votes), func(a, b shift) int {
		return cmp.Or(cmp.Compare(kinship(b), kinship(a)), cmp.Compare(votes[b], votes[a]),
			cmp.Compare(len(a.drop), len(b.drop)), cmp.Compare(a.drop+a.add, b.drop+b.add))
	})
	best := ranked[0]
	for _, rival := range ranked[1:] {
		nested := best.add == "" && strings.HasPrefix(rival.drop, best.drop)
		if votes[rival] == votes[best] && kinship(rival) == kinship(best) && !nested {
			return shift{}, fmt.Errorf("its root could be %s or %s", best.drop+best.add, rival.drop+rival.add)
		}
	}
	return best, nil
}

// subfolders finds the folders of the tree that hold every one of the paths.
func (t tree) subfolders(paths []string) map[shift]int {
	votes := map[shift]int{}
	for file := range t.known {
		for prefix, rest := range cuts(file) {
			if _, reported := slices.BinarySearch(paths, rest); reported {
				votes[shift{add: prefix}]++
			}
		}
	}
	maps.DeleteFunc(votes, func(_ shift, n int) bool { return n < len(paths) })
	return votes
}

func (t tree) folders() []string {
	absolute, err := filepath.Abs(t.dir)
	if t.dir == "" || err != nil {
		return nil
	}
	return strings.Split(filepath.ToSlash(absolute), "/")
}

// sharedEnd counts the last elements that two lists have in common.
func sharedEnd(a, b []string) int {
	n := 0
	for n < len(a) && n < len(b) && a[len(a)-1-n] == b[len(b)-1-n] {
		n++
	}
	return n
}
