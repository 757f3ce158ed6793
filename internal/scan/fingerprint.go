package scan

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/secret"
)

// fingerprintedCode is how many bytes of the operation's code, less spaces, count.
// A longer one often holds a callback, whose edits do not make the flaw new.
const fingerprintedCode = 80

// fingerprint names each finding by its rule, file, function and code, and by
// its place among those that agree in all four. Stored baselines depend on this recipe.
func (r *Result) fingerprint() {
	r.sites = map[string]string{}
	for path, findings := range byFile(r.Findings) {
		// The hash of a short secret would give it away.
		masked := secret.NewFile(r.Source(path), findings)
		functions := functionsByLine(r.files[path])
		seen := map[string]int{}
		for i := range findings {
			f := &findings[i]
			site := strings.Join([]string{f.Rule, functions[f.Location.Line], codeAt(masked, f.Location)}, "\x00")
			seen[site]++
			sum := sha256.Sum256([]byte(r.stablePath(path) + "\x00" + site))
			f.Fingerprint = fmt.Sprintf("%x:%d", sum[:12], seen[site])
			r.sites[f.Fingerprint] = site
		}
	}
}

// functionsByLine gives the name of the innermost named function on each line.
func functionsByLine(file *ir.File) map[int]string {
	names := map[int]string{}
	// Counting lines as we go spares Locate's count of columns, which is slow in minified code.
	line, offset := 1, 0
	for _, function := range functionsOf(file) {
		start := min(int(function.Span.Start), len(file.Source))
		end := min(int(function.Span.End), len(file.Source))
		line += strings.Count(file.Source[offset:start], "\n")
		offset = start
		if function.Name != "" && start < end {
			for i := range strings.Count(file.Source[start:end], "\n") + 1 {
				names[line+i] = function.Name
			}
		}
	}
	return names
}

func codeAt(file *secret.File, at finding.Location) string {
	var code strings.Builder
	for number := max(at.Line, 1); number <= min(at.LastLine(), file.Len()); number++ {
		_, inside, _ := at.Split(number, file.Line(number))
		for _, r := range inside {
			if code.Len() >= fingerprintedCode {
				return code.String()
			}
			if !unicode.IsSpace(r) {
				code.WriteRune(r)
			}
		}
	}
	return code.String()
}
