package java

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// These stand, for models, for uses of secrets that only the syntax shows.
const (
	fixedVector      = "javax.crypto.spec.IvParameterSpec.constantBytes"
	typedPassword    = "java.io.Console.readPassword"
	plainEncoder     = "org.springframework.security.crypto.password.PasswordEncoder.encodeAsItself"
	comparedPassword = "java.lang.String.equalsStoredPassword"
)

var (
	passwordName   = lazyregexp.New(`(?i)^(?:new|user|plain|raw|input|entered)?_?(?:passw(?:or)?d|pwd|pass)$`)
	storedPassword = lazyregexp.New(`(?i)\.get(?:Password\(\)|String\("(?:passw(?:or)?d|pwd|pass)"\))$`)
	// secondEntry matches the words for a password that is compared with another from the same form.
	secondEntry = lazyregexp.New(`(?i)confirm|conf_?p|repeat|again|match|verif|retype|check|new|\b(?:get)?(?:re|c)_?p(?:ass|wd)|(?:word|pwd|pass)2`)
)

// readsPassword recognises String password = scanner.nextLine() and the like.
func readsPassword(name, value syntax.Node) bool {
	switch value.Field("name").Text() {
	case "next", "nextLine", "readLine":
		return passwordName.MatchString(name.Text())
	}
	return false
}

// noteComparedPassword tells models what a.equals(b) compares with an account's password.
func (l *lowerer) noteComparedPassword(call syntax.Node, receiver, argument ir.Value) {
	left, right := call.Field("object").Text(), call.Field("arguments").Child(0).Text()
	note := func(side string, other ir.Value) {
		if strings.HasSuffix(side, ")") && storedPassword.MatchString(side) && !secondEntry.MatchString(left+" "+right) {
			l.b.Call(l.b.Global(comparedPassword), other)
		}
	}
	note(left, argument)
	note(right, receiver)
}

// encodesAsItself recognises a PasswordEncoder's encode that returns the password.
func encodesAsItself(c *class, method syntax.Node) bool {
	if method.Field("name").Text() != "encode" || !slices.Contains(c.bases, "PasswordEncoder") {
		return false
	}
	password := method.Field("parameters").Child(0).Field("name").Text()
	returned := method.Field("body").Child(0).Child(0).Text()
	return slices.Contains([]string{password + ".toString()", "String.valueOf(" + password + ")", "(String) " + password}, returned)
}

// maxVectorsTraced bounds the searches of one file, far above what real code needs.
const maxVectorsTraced = 64

// hasFixedVector recognises new IvParameterSpec(bytes) with bytes that are zero or written out.
func (l *lowerer) hasFixedVector(creation syntax.Node) bool {
	if name := baseName(creation.Field("type")); name != "IvParameterSpec" && name != "GCMParameterSpec" {
		return false
	}
	vector := lastChild(creation.Field("arguments"))
	if vector.Kind() == "identifier" && l.vectorsTraced < maxVectorsTraced {
		l.vectorsTraced++
		vector = l.unchangedValue(vector.Text())
	}
	switch vector.Kind() {
	case "array_creation_expression":
		return holdsOnlyLiterals(vector.Field("value"))
	case "array_initializer":
		return holdsOnlyLiterals(vector)
	}
	return false
}

func holdsOnlyLiterals(array syntax.Node) bool {
	only := true
	for item := range array.Children() {
		item.Walk(func(n syntax.Node) bool {
			only = only && n.Kind() != "identifier"
			return only
		})
	}
	return only
}

// unchangedValue returns a variable's first value, unless the code in its scope may fill or replace it.
func (l *lowerer) unchangedValue(name string) (value syntax.Node) {
	var owner *class
	var scope ir.Span
	switch found := l.lookup(name); {
	case found.local != nil:
		value, owner, scope = found.local.initial, found.local.owner, found.local.scope
	case found.field != nil:
		value, owner, scope = found.field.declarator.Field("value"), found.field.owner, found.field.owner.node.Span()
	default:
		return value
	}
	owner.node.Walk(func(n syntax.Node) bool {
		if span := n.Span(); !value.Exists() || span.End <= scope.Start || span.Start >= scope.End {
			return false
		}
		if mayChange(n, name) {
			value = syntax.Node{}
		}
		return true
	})
	return value
}

// mayChange reports whether an expression assigns to an array or its element, or hands it to a method.
func mayChange(n syntax.Node, array string) bool {
	is := func(operand syntax.Node) bool { return strings.TrimPrefix(operand.Text(), "this.") == array }
	switch n.Kind() {
	case "assignment_expression":
		return is(n.Field("left")) || is(n.Field("left").Field("array"))
	case "method_invocation":
		for argument := range n.Field("arguments").Children() {
			if is(argument) {
				return true
			}
		}
	}
	return false
}
