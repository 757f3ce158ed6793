package routeauth

import (
	"path"
	"strings"

	"assay/internal/ir"
)

// A level says how well a route is known to be guarded. The greater prevails.
type level uint8

const (
	open level = iota
	// unclear: it may check in a way of its own.
	unclear
	// needsRole: a guard asks for a role. Logging in may be enforced elsewhere.
	needsRole
	needsLogin
	declaredPublic
)

// An access is a level, with the name of what sets it.
type access struct {
	level level
	by    string
}

func (a access) or(other access) access {
	if other.level > a.level {
		return other
	}
	return a
}

func (a access) isGuarded() bool { return a.level == needsRole || a.level == needsLogin }

// accessByName judges a decorator, a middleware or a dependency by what it is called.
func accessByName(name string) access {
	switch words := phrase(name); {
	case publicMark.MatchString(words):
		return access{declaredPublic, name}
	case notGuard.MatchString(words):
		return access{}
	case loginGuard.MatchString(words):
		return access{needsLogin, name}
	case roleGuard.MatchString(words):
		return access{needsRole, name}
	}
	return access{}
}

// maxCodeRead is how many bytes of a function are searched. Checks come first.
const maxCodeRead = 8 << 10

// levelByCode finds a guard in a function that both looks at who is asking and can refuse.
func levelByCode(fn *ir.Func) level {
	code := strings.ReplaceAll(codeOf(fn), "csrf_token", "")
	looks := callerSigns.OccursIn(code)
	refuses := refusalSigns.OccursIn(code) || strings.Contains(code, "redirect") && toLogin.MatchString(code)
	switch {
	case looks && refuses:
		return needsLogin
	case looks || refuses:
		return unclear
	}
	return open
}

func sourceOf(fn *ir.Func) string {
	source := fn.File.Source
	end := min(int(fn.Span.End), int(fn.Span.Start)+maxCodeRead, len(source))
	return source[min(int(fn.Span.Start), end):end]
}

// codeOf is a function in lower case, without its comments, documentation and SQL.
func codeOf(fn *ir.Func) string {
	lineComment, blockStart, blockEnd := "//", "/*", "*/"
	if path.Ext(fn.File.Path) == ".py" {
		lineComment, blockStart, blockEnd = "#", `"""`, `"""`
	}
	var code strings.Builder
	inBlock := false
	for line := range strings.Lines(sourceOf(fn)) {
		line = strings.TrimSpace(line)
		if !inBlock {
			line, inBlock = strings.CutPrefix(line, blockStart)
		}
		if inBlock {
			inBlock = !strings.Contains(line, blockEnd)
			continue
		}
		line, _, _ = strings.Cut(" "+line, " "+lineComment)
		// A query's columns, such as is_admin, check nobody.
		if line = strings.ToLower(line); !queryWords.OccursIn(line) {
			code.WriteString(line)
		}
	}
	return code.String()
}
