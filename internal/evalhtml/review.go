package evalhtml

import (
	"fmt"

	"assay/internal/runfile"
	"assay/internal/termtext"
)

// reviewed makes a column that appears only where a language model went over a run.
func reviewed(name, meaning string, fill func(*runfile.Review) cell) column {
	return column{name, meaning, ifFilled, func(r *runfile.Run) cell {
		if r.Review == nil {
			return cell{}
		}
		return fill(r.Review)
	}}
}

var reviewColumns = []column{
	reviewed("F1 before", "The scanner's F1 before the language model; the other figures are after it", func(r *runfile.Review) cell {
		return estimate(r.Before.F1, r.Before.Intervals.F1, 3)
	}),
	reviewed("False removed", "False flags that the model rejected", func(r *runfile.Review) cell {
		return outOf(r.FalseRemoved, r.Before.FP)
	}),
	reviewed("True lost", "True findings that the model rejected", func(r *runfile.Review) cell {
		return outOf(len(r.Lost), r.Before.TP)
	}),
	reviewed("Discovered", "Hits and false flags that the model added", func(r *runfile.Review) cell {
		if !r.Discover {
			return cell{}
		}
		return cell{count(r.TrueAdded, "hit"), fmt.Sprint(r.FalseAdded, " false")}
	}),
	reviewed("Model", "With its tokens and time", func(r *runfile.Review) cell {
		c := cell{termtext.Line(r.Model), fmt.Sprintf("%s, %.0f s", count(r.PromptTokens+r.ReplyTokens, "token"), r.Seconds)}
		if r.Failure != "" {
			c.Note = "did not finish"
		}
		return c
	}),
}
