package eval

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"assay/internal/reader"
)

// A tree is the files with which a report must line up.
type tree struct {
	known map[string]bool
	// complete is false where only the labelled files are known.
	complete bool
	// dir is where the tree lies here, which may settle a tie.
	dir    string
	byName func(string) (string, bool)
	// fixture is the tree's name in the oracle layout, whose targets all have files of the same names.
	fixture string
}

// fixtureAt says whether a root is a folder of fixtures/, and whether it is this tree's.
func (t tree) fixtureAt(root string) (isFixture, isOurs bool) {
	parent, name := path.Split(strings.TrimSuffix(root, "/"))
	isFixture = t.fixture != "" && path.Base(parent) == "fixtures"
	return isFixture, isFixture && (name == t.fixture || name == path.Base(t.dir))
}

// A shift moves a root: it drops leading folders from paths, or adds some.
type shift struct{ drop, add string }

func (s shift) String() string {
	if s.add != "" {
		return fmt.Sprintf("adding %q to its paths", s.add)
	}
	return fmt.Sprintf("dropping %q from its paths", s.drop)
}

// move rewrites a report's paths to be the tree's, and fails if none can be.
func (job *Job) move(name string, report *reader.Report, t tree, keyName string) error {
	reported := reportedPaths(report)
	if slices.ContainsFunc(reported, func(file string) bool { return t.respell(file) != file }) {
		report.MapPaths(t.respell)
		reported = reportedPaths(report)
	}
	var relative, absolute []string
	for _, file := range reported {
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
			_, _ = fmt.Fprintf(job.Progress, "%q was made under another root: %s\n", name, by)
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
	if fitting == 0 && len(reported) > 0 {
		problem := fmt.Sprintf("%s does not line up with %s: none of its paths, such as %s, fits a file there",
			name, keyName, slices.Concat(absolute, relative)[0])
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
	votes := t.votesToDrop(paths)
	if len(votes) == 0 && t.complete {
		votes = t.votesToAdd(paths)
	}
	if len(votes) == 0 {
		return shift{}, nil
	}
	return t.elect(votes)
}

// votesToDrop counts, for each run of leading folders, the paths that are known without it. The paths are in order.
func (t tree) votesToDrop(paths []string) map[shift]int {
	votes := map[shift]int{}
	for _, file := range paths {
		for prefix, rest := range cuts(file) {
			if isFixture, isOurs := t.fixtureAt(prefix); t.known[rest] && isFixture == isOurs {
				votes[shift{drop: prefix}]++
			}
		}
	}
	if len(paths) > 0 && isInside(paths[0]) && !t.complete {
		// Unlabelled files are unknown, so only folders that every path shares can be a root.
		maps.DeleteFunc(votes, func(by shift, _ int) bool {
			_, isOurs := t.fixtureAt(by.drop)
			isShared := strings.HasPrefix(paths[0], by.drop) && strings.HasPrefix(paths[len(paths)-1], by.drop)
			return !isOurs && !isShared
		})
	}
	return votes
}

// elect picks the likeliest shift, and fails on a tie between unrelated roots.
func (t tree) elect(votes map[shift]int) (shift, error) {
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

// votesToAdd finds the folders of the tree that hold every one of the paths.
func (t tree) votesToAdd(paths []string) map[shift]int {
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
