package php

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// output writes a value to the page, or to the buffer that captures it.
func (l *lowerer) output(at syntax.Node, value ir.Value) ir.Value {
	l.at(at)
	if captured := l.scope.captured; captured != 0 {
		l.Set(captured, l.Concat(l.Get(captured), value))
		return ir.None
	}
	return l.Call(l.Global("echo"), value)
}

var (
	endOfCapture = lazyregexp.New(`\bob_(?:get|end)_clean\(`)
	// pagePart matches signs that captured output is markup, or is sent after all.
	pagePart = lazyregexp.New(`\?>|</?[a-zA-Z]+[ >]|\b(?:include|require|exit|die|return)\b.*;|flush\(`)
)

// maxCapture is how many bytes of source after ob_start are searched for its end.
const maxCapture = 2000

// capturesData reports whether a statement is an ob_start whose block goes on to take back what
// is printed, and prints no markup. Captured markup is all but always sent later, so it counts
// as sent at once, and the finding stands at the line that lacks the escaper.
func capturesData(statement, block syntax.Node) bool {
	if statement.Kind() != "expression_statement" || !strings.HasPrefix(statement.Text(), "ob_start()") {
		return false
	}
	rest := block.Text()[statement.Span().End-block.Span().Start:]
	rest = rest[:min(len(rest), maxCapture)]
	end := endOfCapture.FindStringIndex(rest)
	return end != nil && !pagePart.MatchString(rest[:end[0]])
}

// showHeader shows models a response's setHeader($name, $value) as the header() that it will become.
func (l *lowerer) showHeader(args []ir.Arg) {
	if len(args) < 2 {
		return
	}
	if name, isLiteral := l.File.Text(args[0].Value); isLiteral && judgedHeader.MatchString(name) {
		l.Call(l.Global("header"), l.Concat(l.String(name+": "), args[1].Value))
	}
}

var judgedHeader = lazyregexp.New(`(?i)^(?:location|access-control-allow-(?:origin|credentials))$`)
