package javascript

import (
	"strings"

	"assay/internal/ir"
)

// sharedPrefix starts the names of the globals that the project's own files define.
const sharedPrefix = "@<global>."

// platformGlobals keep their meaning even where a polyfill or a test assigns them.
var platformGlobals = setOf(`Array Boolean Buffer Date Error Function JSON Map Math Number Object Promise Proxy
	Reflect RegExp Request Response Set String Symbol URL URLSearchParams WebSocket XMLHttpRequest
	console crypto decodeURI decodeURIComponent document encodeURI encodeURIComponent escape eval fetch
	history jQuery $ _ localStorage location name navigator onmessage open parseFloat parseInt process require
	sessionStorage setInterval setTimeout unescape window __dirname __filename`)

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func (l *lowerer) global(name string) ir.Value {
	if platformGlobals[name] {
		return l.Global(name)
	}
	if v := l.globals[name]; v != 0 {
		return l.Get(v)
	}
	return l.Name(l.NameOf(ir.Global{Name: sharedPrefix + name}, ir.Global{Name: name}))
}

func (l *lowerer) writeGlobal(name string, value ir.Value) {
	if platformGlobals[name] {
		l.Store(l.Global("window"), l.String(name), value)
		return
	}
	if l.globals[name] == 0 {
		l.globals[name] = l.NewVarIn(l.File.Funcs[0], name)
		l.Export(sharedPrefix+name, l.globals[name])
	}
	l.Set(l.globals[name], value)
}

// isGlobalObject reports whether n names the object whose members are the globals.
func (l *lowerer) isGlobalObject(n node) bool {
	n = unwrap(n)
	return l.isFree(n, "window") || l.isFree(n, "globalThis") || l.isFree(n, "global")
}

// globalMember evaluates window.name, which a bare name or a name like window.open may mean.
func (l *lowerer) globalMember(name string) ir.Value {
	if v := l.top.Own(name); v != 0 && !l.isModule && !platformGlobals[name] {
		return l.Get(v)
	}
	return l.global(name)
}
