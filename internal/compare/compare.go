package compare

import (
	"assay/internal/runfile"
	"assay/internal/stats"
)

// significance is the p-value below which a difference is called real.
const significance = 0.05

// A Comparison sets two or more runs side by side.
type Comparison struct {
	SchemaVersion int      `json:"schema_version"`
	Corpus        string   `json:"corpus"`
	Policy        string   `json:"policy"`
	Notes         []string `json:"notes,omitempty"`
	Runs          []Entry  `json:"runs"`
	// Union is the score of running them all and keeping every finding.
	Union Union  `json:"union"`
	Pairs []Pair `json:"pairs"`
}

// An Entry is one run's standing.
type Entry struct {
	Name   string         `json:"name"`
	Totals runfile.Totals `json:"totals"`
	// Alone counts the flaws that no other run found.
	Alone int `json:"found_alone"`
}

// A Union is the score of several runs' findings taken together.
type Union struct {
	TP        int      `json:"tp"`
	FP        int      `json:"fp"`
	FN        int      `json:"fn"`
	Precision *float64 `json:"precision"`
	Recall    *float64 `json:"recall"`
	F1        *float64 `json:"f1"`
}

// A Pair is the difference between two runs.
type Pair struct {
	First      string `json:"first"`
	Second     string `json:"second"`
	OnlyFirst  Excess `json:"only_first"`
	OnlySecond Excess `json:"only_second"`
	Union      Union  `json:"union"`
	// FirstRight and SecondRight count the cases on which that run alone is right.
	FirstRight  int `json:"first_alone_right"`
	SecondRight int `json:"second_alone_right"`
	// P is from McNemar's exact test on those cases, with Holm's correction for the number of pairs.
	P           float64 `json:"p_value"`
	Significant bool    `json:"significant"`
	// HitsP is from the same test on the flaws alone. Silence can win the first test, but not this one.
	HitsP           float64 `json:"hits_p_value"`
	HitsSignificant bool    `json:"hits_significant"`
}

// FewerMistakes names the run that alone is right more often.
func (p Pair) FewerMistakes() string {
	if p.FirstRight > p.SecondRight {
		return p.First
	}
	return p.Second
}

// MoreHits names the run that finds more flaws.
func (p Pair) MoreHits() string {
	if len(p.OnlyFirst.Hits) > len(p.OnlySecond.Hits) {
		return p.First
	}
	return p.Second
}

// Runs compares the runs of one file, such as Align makes.
func Runs(file *runfile.File) *Comparison {
	comparison := &Comparison{SchemaVersion: runfile.SchemaVersion, Corpus: file.Corpus.Name, Policy: file.Policy}
	var all []*runfile.Run
	for i := range file.Runs {
		run := &file.Runs[i]
		all = append(all, run)
		comparison.Runs = append(comparison.Runs, Entry{run.Scanner, run.Totals, foundAlone(file.Runs, i)})
		for j := i + 1; j < len(file.Runs); j++ {
			comparison.Pairs = append(comparison.Pairs, newPair(file, run, &file.Runs[j]))
		}
	}
	addSignificance(comparison.Pairs)
	comparison.Union = union(file, all...)
	return comparison
}

func newPair(file *runfile.File, first, second *runfile.Run) Pair {
	pair := Pair{
		First: first.Scanner, Second: second.Scanner, Union: union(file, first, second),
		OnlyFirst: Beyond(file, first, second), OnlySecond: Beyond(file, second, first),
	}
	pair.FirstRight = len(pair.OnlyFirst.Hits) + len(pair.OnlySecond.FalseFlags)
	pair.SecondRight = len(pair.OnlySecond.Hits) + len(pair.OnlyFirst.FalseFlags)
	return pair
}

func addSignificance(pairs []Pair) {
	var onAll, onHits []float64
	for _, pair := range pairs {
		onAll = append(onAll, stats.McNemar(pair.FirstRight, pair.SecondRight))
		onHits = append(onHits, stats.McNemar(len(pair.OnlyFirst.Hits), len(pair.OnlySecond.Hits)))
	}
	for i, p := range stats.Holm(onAll) {
		pairs[i].P, pairs[i].Significant = p, p < significance
	}
	for i, p := range stats.Holm(onHits) {
		pairs[i].HitsP, pairs[i].HitsSignificant = p, p < significance
	}
}

func foundAlone(runs []runfile.Run, run int) int {
	alone := 0
	for i := range runs[run].Labels {
		finders := 0
		for j := range runs {
			if runs[j].Labels[i].Outcome == runfile.Found {
				finders++
			}
		}
		if finders == 1 && runs[run].Labels[i].Outcome == runfile.Found {
			alone++
		}
	}
	return alone
}

func union(file *runfile.File, runs ...*runfile.Run) Union {
	var counts runfile.Counts
	for i := range runs[0].Labels {
		found := false
		for _, run := range runs {
			found = found || run.Labels[i].Outcome == runfile.Found
		}
		if found {
			counts.TP++
		} else if runs[0].Labels[i].Outcome == runfile.Missed {
			counts.FN++
		}
	}
	most := map[site]int{}
	for _, run := range runs {
		flags, _ := falseFlags(file, run)
		for at, findings := range flags {
			counts.FP += max(0, len(findings)-most[at])
			most[at] = max(most[at], len(findings))
		}
	}
	return Union{counts.TP, counts.FP, counts.FN, counts.Precision().Value(), counts.Recall().Value(), counts.F1()}
}
