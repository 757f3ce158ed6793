package score

import (
	"fmt"

	"assay/internal/cwe"
	"assay/internal/runfile"
)

// File scores every run of a file in place: it puts labels and findings in
// order, and fills in outcomes, fates and figures. Only the fates suppressed,
// rejected and unknown path are taken as given, so a file can be scored again.
func File(file *runfile.File) error {
	s := scorer{families: cwe.NewTable(file.Families...), policies: map[string]*Policy{}, meanOverCategories: true}
	for _, target := range file.Targets {
		policy, err := PolicyNamed(target.Policy)
		if err != nil {
			return err
		}
		s.policies[target.Name] = policy
		s.meanOverCategories = s.meanOverCategories && policy.meanOverCategories
	}
	for i := range file.Runs {
		if err := s.score(&file.Runs[i]); err != nil {
			return err
		}
		file.FlagEverything = s.flagEverything(file.Runs[i].Labels)
	}
	return nil
}

type scorer struct {
	families           *cwe.Table
	policies           map[string]*Policy
	meanOverCategories bool
}

func (s *scorer) score(run *runfile.Run) error {
	files := sortByFile(run)

	// Each match overwrites the last, so the run's own policy comes second.
	match := fileMatch{families: s.families, Policy: Strict}
	for _, file := range files {
		match.run(file)
	}
	run.Strict = totals(count(run), run.Labels, nil)

	for id, file := range files {
		match.Policy = s.policies[id.target]
		switch {
		case match.Policy != nil:
			match.run(file)
			match.explainMisses()
		case id.target != "": // a path that lies in no target has no policy
			return fmt.Errorf("%s: the target %q is not listed", run.Scanner, id.target)
		}
	}
	for _, unscanned := range run.Unscanned {
		explainSilence(files[fileID{unscanned.Target, unscanned.Path}].labels, unscanned.Partial)
	}
	s.tally(run)
	if run.Review == nil {
		return nil
	}
	return s.measureReview(run)
}
