// Package languages lists the front ends in this build.
package languages

import (
	"path"
	"slices"
	"strings"

	"assay/internal/lang"
	"assay/internal/lang/c"
	"assay/internal/lang/golang"
	"assay/internal/lang/java"
	"assay/internal/lang/javascript"
	"assay/internal/lang/php"
	"assay/internal/lang/python"
	"assay/internal/lang/template"
)

var frontends = []lang.Frontend{
	c.New(), golang.New(), java.New(), javascript.New(), php.New(), python.New(), template.New(),
}

// All returns the front ends, sorted by name.
func All() []lang.Frontend { return slices.Clone(frontends) }

// Named returns the front end for a language, or nil.
func Named(name string) lang.Frontend {
	for _, frontend := range frontends {
		if frontend.Name() == name {
			return frontend
		}
	}
	return nil
}

// ForPath returns the front end that reads a file, or nil. The longest ending
// wins, so that .blade.php can go elsewhere than .php.
func ForPath(file string) lang.Frontend {
	name := strings.ToLower(path.Base(file))
	var best lang.Frontend
	longest := 0
	for _, frontend := range frontends {
		for _, ending := range frontend.Extensions() {
			if len(ending) > longest && strings.HasSuffix(name, ending) {
				best, longest = frontend, len(ending)
			}
		}
	}
	return best
}

// GuestIn returns the front end that reads the scripts inside a page, or nil.
func GuestIn(file string) lang.Frontend {
	ending := strings.ToLower(path.Ext(file))
	for _, frontend := range frontends {
		if guest, ok := frontend.(lang.Guest); ok && slices.Contains(guest.HostExtensions(), ending) {
			return frontend
		}
	}
	return nil
}
