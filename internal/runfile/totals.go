package runfile

import "assay/internal/stats"

// Counts are the whole numbers from which every figure follows.
type Counts struct {
	TP int `json:"tp"`
	// FP counts false flags as the policy defines them, on a safe label or not.
	FP int `json:"fp"`
	FN int `json:"fn"`
	TN int `json:"tn"`
	// SafeFlagged counts the safe labels that were flagged; the rest are TN.
	SafeFlagged int `json:"safe_flagged"`
	// Unjudged counts the live findings that the key calls neither right nor wrong.
	Unjudged int `json:"unjudged"`
}

// Precision is the share of scored findings that are right.
func (c Counts) Precision() stats.Share { return stats.Share{Part: c.TP, Whole: c.TP + c.FP} }

// Recall is the share of flaws found: the true positive rate, and the pass-rate.
func (c Counts) Recall() stats.Share { return stats.Share{Part: c.TP, Whole: c.TP + c.FN} }

// FPR is the share of safe labels flagged.
func (c Counts) FPR() stats.Share {
	return stats.Share{Part: c.SafeFlagged, Whole: c.SafeFlagged + c.TN}
}

// F1 is the harmonic mean of precision and recall, or nil if nothing was counted.
func (c Counts) F1() *float64 {
	return stats.Share{Part: 2 * c.TP, Whole: 2*c.TP + c.FP + c.FN}.Value()
}

// TPRMinusFPR is 0 for guessing and 1 for a perfect scanner. It is nil unless
// there are both flawed and safe labels.
func (c Counts) TPRMinusFPR() *float64 {
	value, _ := stats.MeanDifference([]stats.Share{c.Recall()}, []stats.Share{c.FPR()})
	return value
}

// Totals are counts with the figures that follow from them. A nil figure has
// no denominator.
type Totals struct {
	Counts
	Precision   *float64 `json:"precision"`
	Recall      *float64 `json:"recall"`
	F1          *float64 `json:"f1"`
	FPR         *float64 `json:"fpr"`
	TPRMinusFPR *float64 `json:"tpr_minus_fpr"`
	// Score is the mean over categories of TPR − FPR, times 100, where the policy has one.
	Score *float64 `json:"score,omitempty"`
	// PrecisionRange runs from every unjudged finding being wrong to every one being right.
	PrecisionRange *stats.Interval `json:"precision_range,omitempty"`
	// PairAccuracy is the share of Pairs in which the flaw is found and its twin is clean.
	PairAccuracy *float64  `json:"pair_accuracy"`
	Pairs        int       `json:"pairs"`
	PairsRight   int       `json:"pairs_right"`
	Intervals    Intervals `json:"intervals"`
}

// Intervals holds the 95% confidence interval of each figure that has a value.
type Intervals struct {
	Precision    *stats.Interval `json:"precision,omitempty"`
	Recall       *stats.Interval `json:"recall,omitempty"`
	F1           *stats.Interval `json:"f1,omitempty"`
	FPR          *stats.Interval `json:"fpr,omitempty"`
	TPRMinusFPR  *stats.Interval `json:"tpr_minus_fpr,omitempty"`
	Score        *stats.Interval `json:"score,omitempty"`
	PairAccuracy *stats.Interval `json:"pair_accuracy,omitempty"`
}
