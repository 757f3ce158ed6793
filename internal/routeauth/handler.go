package routeauth

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/words"
)

// ownTest stands for the name of a guard that has none.
const ownTest = "a test in the handler"

// handler judges what a handler declares, and what it does.
func (p *project) handler(fn *ir.Func) access {
	r := p.reader(fn.File)
	found := r.decorated(fn).or(p.injected(fn))
	if fn.Class != nil {
		found = found.or(r.class(fn.Class.Name, 0))
	}
	if found.level > unclear {
		return found
	}
	return found.or(access{p.coded(fn), ownTest}).or(p.called(fn, true))
}

var dependency = lazyregexp.New(`\b(?:Depends|Security)\(\s*([\w.]+)`)

// injected judges what a framework works out for a handler's parameters.
func (p *project) injected(fn *ir.Func) access {
	var found access
	for _, param := range fn.Params {
		names := []ir.NameID{param.Type}
		for _, annotation := range param.Annotations {
			names = append(names, annotation.Name)
		}
		for _, id := range names {
			if id == 0 {
				continue
			}
			if name := lastName(fn.File.Names[id][0].Name); callerType.MatchString(phrase(name)) {
				found = found.or(callerAs(name, fn))
			}
		}
	}
	// The IR keeps no computed default, and no argument of a type.
	if languageOf(fn.File.Path) == ".py" {
		signature, _, _ := strings.Cut(sourceOf(fn), ":\n")
		for _, match := range dependency.FindAllStringSubmatch(signature, -1) {
			found = found.or(p.middleware(match[1], fn.File))
		}
	}
	return found
}

// callerAs judges a parameter that holds the user. Only FastAPI refuses a request to fill it in.
func callerAs(name string, fn *ir.Func) access {
	if languageOf(fn.File.Path) == ".py" {
		return access{needsLogin, name}
	}
	return access{unclear, name}
}

// maxCallsRead is how many of a handler's first calls may be its guard.
const maxCallsRead = 10

func firstCalls(fn *ir.Func) []expr {
	var calls []expr
	for i := 1; i < len(fn.Instrs) && len(calls) < maxCallsRead; i++ {
		if call := (expr{fn, ir.Value(i)}); call.isCall() {
			calls = append(calls, call)
		}
	}
	return calls
}

// called judges the functions that a handler calls first and, if deeper, those that they call.
func (p *project) called(fn *ir.Func, deeper bool) access {
	var found access
	for _, call := range firstCalls(fn) {
		name := lastName(call.spelling())
		// A call such as getRole only has a guard's words in it.
		if byName := p.named(name); byName.isGuarded() && demanding.MatchString(phrase(name)) {
			return byName
		} else if byName.level == needsLogin {
			found = access{level: unclear}
		}
		for _, callee := range p.functionsNamed(call.spelling(), fn.File) {
			if p.coded(callee) == needsLogin || deeper && remember(p.leadingToGuard, callee, p.leadsToGuard) {
				found = access{level: unclear}
			}
		}
	}
	return found
}

// leadsToGuard reports a function that a handler may leave the checking to.
func (p *project) leadsToGuard(fn *ir.Func) bool {
	isDecorated := languageOf(fn.File.Path) == ".py" && p.reader(fn.File).decorated(fn).isGuarded()
	return isDecorated || p.called(fn, false).isGuarded()
}

var pageCalls = words.Set{"render", "render_template", "view", "redirect", "url_for", "abort"}

func onlyShowsPage(fn *ir.Func) bool {
	calls := firstCalls(fn)
	return len(calls) > 0 && !slices.ContainsFunc(calls, func(call expr) bool { return !pageCalls.Has(lastName(call.spelling())) })
}
