package evaltext

import (
	"fmt"
	"io"
	"strconv"

	"assay/internal/compare"
)

// Comparison writes, as Markdown, every case on which runs differ and then who wins.
func Comparison(w io.Writer, c *compare.Comparison) error {
	p := newPage(w)
	p.line("# Comparison on %s", text(c.Corpus))
	p.paragraph("Policy: %s.", text(c.Policy))
	for _, note := range c.Notes {
		p.paragraph("%s", text(note))
	}
	for _, pair := range c.Pairs {
		p.paragraph("## From %s to %s", text(pair.First), text(pair.Second))
		if pair.FirstRight+pair.SecondRight == 0 {
			p.paragraph("No case changed.")
		}
		p.cases("Hits lost: found only by "+text(pair.First), pair.OnlyFirst.Hits)
		p.cases("Hits gained: found only by "+text(pair.Second), pair.OnlySecond.Hits)
		p.cases("False flags gone: raised only by "+text(pair.First), pair.OnlyFirst.FalseFlags)
		p.cases("False flags new: raised only by "+text(pair.Second), pair.OnlySecond.FalseFlags)
	}
	p.paragraph("## Summary")
	p.comparison(c)
	return p.Flush()
}

func (p page) cases(title string, cases []compare.Case) {
	p.list(title, len(cases), len(cases), func(i int) string {
		c := cases[i]
		return located(c.Target, c.Place, true) + mainCWE(c.CWEs) + ": " + code(c.Rule) + when(c.Why != "", "; in the other run, "+text(c.Why))
	})
}

func (p page) comparison(c *compare.Comparison) {
	rows := [][]string{{"Run", "TP", "FP", "FN", "Precision", "Recall", "F1", "TPR − FPR", "Finds alone", "The others would add"}}
	for _, run := range c.Runs {
		t := run.Totals
		rows = append(rows, []string{
			text(run.Name), strconv.Itoa(t.TP), strconv.Itoa(t.FP), strconv.Itoa(t.FN),
			ratio(t.Precision), ratio(t.Recall), ratio(t.F1), ratio(t.TPRMinusFPR),
			strconv.Itoa(run.Alone), fmt.Sprintf("%d TP, %d FP", c.Union.TP-t.TP, c.Union.FP-t.FP),
		})
	}
	u := c.Union
	p.table(append(rows, []string{
		"union of all", strconv.Itoa(u.TP), strconv.Itoa(u.FP), strconv.Itoa(u.FN),
		ratio(u.Precision), ratio(u.Recall), ratio(u.F1), "", "", "",
	}))
	p.heading("McNemar's exact test on the cases where two runs differ%s:", when(len(c.Pairs) > 1, ", with Holm's correction"))
	for _, pair := range c.Pairs {
		p.line("- %s alone is right on %d and %s on %d: %s",
			text(pair.First), pair.FirstRight, text(pair.Second), pair.SecondRight, conclusion(pair))
	}
}

func conclusion(pair compare.Pair) string {
	verdict := "no significant difference"
	if pair.Significant {
		verdict = text(pair.FewerMistakes()) + " makes significantly fewer mistakes"
	}
	verdict += fmt.Sprintf(" (p = %.2g).", pair.P)
	if pair.HitsSignificant {
		verdict += fmt.Sprintf(" On flaws alone, %s finds significantly more (p = %.2g).", text(pair.MoreHits()), pair.HitsP)
	}
	return verdict
}
