package reader

import (
	"slices"
	"strings"

	"assay/internal/finding"
)

// A pile grows in chunks, so that a long list is copied once and not at every doubling.
type pile[T any] struct {
	chunks [][]T
	count  int
}

func (p *pile[T]) add(item T) {
	const chunkSize = 4096
	if p.count%chunkSize == 0 {
		p.chunks = append(p.chunks, make([]T, 0, min(p.count, chunkSize)))
	}
	last := &p.chunks[len(p.chunks)-1]
	*last = append(*last, item)
	p.count++
}

// A collector gathers findings, keeping one copy of the texts that they repeat.
type collector struct {
	findings pile[finding.Finding]
	texts    pool
	paths    map[string]string
	cwes     map[string][]int
}

func newCollector() *collector {
	return &collector{texts: pool{}, paths: map[string]string{}, cwes: map[string][]int{}}
}

func (c *collector) add(f finding.Finding) {
	f.Rule, f.Message = c.texts.share(f.Rule), c.texts.share(f.Message)
	path, ok := c.paths[f.Location.Path]
	if !ok {
		path = cleanPath(f.Location.Path)
		c.paths[f.Location.Path] = path
	}
	f.Location.Path = path
	c.findings.add(f)
}

func (c *collector) parseCWEs(names ...string) []int {
	key := strings.Join(names, "\n")
	cwes, ok := c.cwes[key]
	if !ok {
		cwes = slices.Clip(appendCWEs(nil, names))
		c.cwes[key] = cwes
	}
	return cwes
}

func (c *collector) all() []finding.Finding { return slices.Concat(c.findings.chunks...) }

// A pool shares equal strings. It stops growing once it is clear that they do not repeat.
type pool map[string]string

func (p pool) share(text string) string {
	const capacity = 1 << 16
	if shared, ok := p[text]; ok {
		return shared
	}
	if len(p) < capacity {
		p[text] = text
	}
	return text
}

// A table numbers distinct values.
type table[T comparable] struct {
	items []T
	ids   map[T]int32
}

func (t *table[T]) id(item T) int32 {
	id, ok := t.ids[item]
	if !ok {
		if t.ids == nil {
			t.ids = map[T]int32{}
		}
		id = int32(len(t.items))
		t.ids[item] = id
		t.items = append(t.items, item)
	}
	return id
}
