package eval

import (
	"fmt"
	"strconv"
	"strings"

	"assay/internal/key"
	"assay/internal/runfile"
)

// ParseShard reads "K/N".
func ParseShard(text string) (*runfile.Shard, error) {
	k, n, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(strings.TrimSpace(k))
	count, countErr := strconv.Atoi(strings.TrimSpace(n))
	if indexErr != nil || countErr != nil || index < 1 || index > count {
		return nil, fmt.Errorf("%q is not a shard: write K/N with K from 1 to N, such as 2/4", text)
	}
	return &runfile.Shard{Index: index, Count: count}, nil
}

// A part is a target, or as much of one as falls to a shard.
type part struct {
	target *key.Target
	// elsewhere holds the cases that fall to other shards.
	elsewhere map[string]bool
}

func (p part) holds(path string) bool { return !p.elsewhere[path] }

// divide deals out the work in turn. A target is split only if its cases need
// nothing of each other, since a scanner must see in a shard what it would in
// one run; its unlabelled files, which cases may share, go to every shard.
func divide(targets []*key.Target, shard *runfile.Shard) []part {
	turn := 0
	ours := func() bool {
		isOurs := shard == nil || turn%shard.Count == shard.Index-1
		turn++
		return isOurs
	}
	var parts []part
	for _, target := range targets {
		if !target.CasesAreIndependent() {
			if ours() {
				parts = append(parts, part{target: target})
			}
			continue
		}
		share, hasCases := part{target, map[string]bool{}}, false
		for i := range target.Labels {
			switch path := target.Labels[i].Path; {
			case i > 0 && path == target.Labels[i-1].Path:
				// The file is dealt already.
			case ours():
				hasCases = true
			default:
				share.elsewhere[path] = true
			}
		}
		if hasCases {
			parts = append(parts, share)
		}
	}
	return parts
}

func (job *Job) checkParts(parts []part) error {
	if len(parts) == 0 {
		job.Warn("this shard is empty: there are more shards than targets, and a target is split only where its cases are independent")
	}
	for _, part := range parts {
		if job.Record != "" && len(part.elsewhere) > 0 {
			return fmt.Errorf("--record would keep only this shard's share of %s: record it without --shard", part.target.Name)
		}
	}
	return nil
}
