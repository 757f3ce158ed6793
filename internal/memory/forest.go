package memory

import (
	"assay/internal/ir"
)

// A loopForest says which loops each block of a function is in. A loop is named by its first block.
type loopForest struct {
	// inner is each block's innermost loop, and outer the loop around each loop; 0 for none.
	inner, outer []int32
}

func findLoops(fn *ir.Func) loopForest {
	var f loopForest
	for head := int32(len(fn.Blocks)) - 1; head > 0; head-- {
		var work []int32
		for _, pred := range fn.Blocks[head].Preds {
			if pred >= head {
				work = append(work, pred)
			}
		}
		if work == nil {
			continue
		}
		if f.inner == nil {
			f = loopForest{make([]int32, len(fn.Blocks)), make([]int32, len(fn.Blocks))}
		}
		for f.inner[head] = head; len(work) > 0; {
			block := work[len(work)-1]
			work = work[:len(work)-1]
			if block < head {
				continue
			}
			if f.inner[block] == 0 {
				f.inner[block] = head
			} else if block = f.outermost(block); block != head {
				f.outer[block] = head
			} else {
				continue
			}
			work = append(work, fn.Blocks[block].Preds...)
		}
	}
	return f
}

func (f loopForest) outermost(block int32) int32 {
	head := f.inner[block]
	for f.outer[head] != 0 {
		head = f.outer[head]
	}
	return head
}

func (f loopForest) isHead(block int32) bool { return f.inner != nil && f.inner[block] == block }

func (f loopForest) contains(head, block int32) bool {
	if block < 0 {
		return false
	}
	for in := f.inner[block]; in != 0; in = f.outer[in] {
		if in == head {
			return true
		}
	}
	return false
}
