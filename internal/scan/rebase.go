package scan

import (
	"strings"

	"assay/internal/finding"
	"assay/internal/ir"
)

// rebase makes every path relative to Base.
func (s *scanner) rebase() {
	if s.project.root == s.Base {
		return
	}
	move := func(path *string) {
		if name, isDir := strings.CutSuffix(*path, "/"); isDir {
			*path = relative(s.Base, s.project.absolute(name)) + "/"
		} else if name != "" {
			*path = relative(s.Base, s.project.absolute(name))
		}
	}
	r := &s.result
	// Findings and routes may share a location, which must move only once.
	locations := map[*finding.Location]bool{}
	for i := range r.Findings {
		for _, at := range r.Findings[i].Locations() {
			locations[at] = true
		}
	}
	for i := range r.Routes {
		route := &r.Routes[i]
		locations[&route.At], locations[&route.Handler] = true, true
		for j := range route.Callees {
			locations[&route.Callees[j]] = true
		}
	}
	for at := range locations {
		move(&at.Path)
	}
	for i := range r.Incomplete {
		move(&r.Incomplete[i].Location.Path)
	}
	for i := range r.Scanned {
		move(&r.Scanned[i])
	}
	for i := range r.Partial {
		move(&r.Partial[i].Path)
	}
	for i := range r.Skipped {
		move(&r.Skipped[i].Path)
	}
	files := make(map[string]*ir.File, len(r.files))
	for path, file := range r.files {
		move(&path)
		files[path] = file
	}
	r.files = files
}
