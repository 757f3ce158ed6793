package evaltext

import (
	"fmt"
	"strconv"

	"assay/internal/finding"
	"assay/internal/runfile"
)

var expectations = []struct {
	runfile.Expectation
	name string
}{
	{runfile.ExpectConfirmed, "expects confirmed"},
	{runfile.ExpectNeedsContext, "expects needs_context"},
	{runfile.ExpectAny, "expects any verdict"},
	{runfile.ExpectTrue, "calls it true"},
	{runfile.ExpectFalse, "calls it false"},
	{runfile.ExpectNothing, "does not judge it"},
}

// review shows what a language model did to a run, its harm beside its help.
func (s summary) review(run *runfile.Run) {
	review := run.Review
	s.paragraph("## %s with the model %s", text(run.Scanner), text(review.Model))
	if review.Failure != "" {
		s.paragraph("**The model did not finish**: %s", text(review.Failure))
	}
	s.list("True findings lost", len(review.Lost), len(review.Lost), func(i int) string {
		lost := review.Lost[i]
		return s.at(lost.Target, lost.Place) + ": " + code(lost.Rule) + ": " + text(lost.Reason)
	})
	s.unverified(run)
	s.verdicts(review)
	s.table([][]string{
		append([]string{"Score"}, countHeaders...),
		append([]string{"before the model"}, countCells(review.Before.Counts)...),
		append([]string{"after the model"}, countCells(run.Totals.Counts)...),
	})
	s.line("")
	if review.Verify {
		s.line("- False flags removed: %d of %d. True findings lost: %d of %d.", review.FalseRemoved, review.Before.FP, len(review.Lost), review.Before.TP)
	}
	if agreed, named := review.Agreement(); named > 0 {
		s.line("- Verdicts as meta.json expects: %d of %d.", agreed, named)
	}
	if review.Discover {
		s.line("- Discovered: %s, adding %s and %s. Handlers read: %d of %d. Claims discarded: %d.",
			plural(review.Discovered, "finding", "findings"), plural(review.TrueAdded, "hit", "hits"), plural(review.FalseAdded, "false flag", "false flags"),
			review.Handlers-review.Unread, review.Handlers, review.Discarded)
	}
	s.line("- Cost: %s, %d prompt and %d reply tokens, %s. Answers from the cache: %d.",
		plural(review.Requests, "request", "requests"), review.PromptTokens, review.ReplyTokens, duration(review.Seconds), review.Cached)
}

func (s summary) unverified(run *runfile.Run) {
	var items []string
	for i := range run.Findings {
		if f := &run.Findings[i]; f.Review != nil && f.Review.Verdict == finding.Unverified {
			items = append(items, fmt.Sprintf("%s: %s", s.at(f.Target, f.Place()), text(f.Review.Reason)))
		}
	}
	s.list("Left standing as unverified", len(items), sampleSize, func(i int) string { return items[i] })
}

func (s summary) verdicts(review *runfile.Review) {
	columns := []finding.Verdict{finding.Confirmed, finding.NeedsContext, finding.FalsePositive, finding.Unverified}
	rows := [][]string{{"The key"}}
	for _, verdict := range columns {
		rows[0] = append(rows[0], string(verdict))
	}
	for _, expected := range expectations {
		if counts := review.Verdicts[expected.Expectation]; counts != nil {
			row := []string{expected.name}
			for _, verdict := range columns {
				row = append(row, strconv.Itoa(counts[verdict]))
			}
			rows = append(rows, row)
		}
	}
	if len(rows) > 1 {
		s.table(rows)
	}
}
