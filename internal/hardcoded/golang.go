package hardcoded

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
)

// This file reads the places where Go programs put a secret that has no name.

// firstResult is the key under which Go's front end stores a function's first result.
const firstResult = "<0>"

// judgeUnnamed looks at a store whose key says nothing of the value.
func (r *codeReader) judgeUnnamed(key string, store *ir.Instr) {
	holder := r.instr(store.A)
	switch {
	case key == firstResult && r.isKeyFunction():
		r.judgeAs(signingKey, "", store.C, store.Span, "a JWT key function returns a literal")
	case holder != nil && holder.Code == ir.Call && r.calleeName(holder) == "Accounts" && r.belongsTo(holder, "gin"):
		r.judgeAs(login, "", store.C, store.Span, "an account's password is a literal")
	}
}

// isKeyFunction recognises the callback that gives a JWT parser the key for a token.
func (r *codeReader) isKeyFunction() bool {
	if len(r.fn.Params) != 1 || r.fn.Params[0].Type == 0 {
		return false
	}
	typ := r.file.Names[r.fn.Params[0].Type][0]
	name := typ.Import + typ.Name
	return strings.Contains(name, "jwt") && strings.HasSuffix(name, "Token")
}

var (
	verb = lazyregexp.New(`%[sdv]`)
	// passwordVerb matches a connection string's format up to the verb for its password.
	passwordVerb = lazyregexp.New(`^((?:\w+://)?[\w%]+:%[sv])@|^(.*\bpassword=%[sv])`)
)

// judgeFormatted looks at the password that Sprintf puts into a connection string.
func (r *codeReader) judgeFormatted(args []ir.Arg, at ir.Span) {
	format, _ := r.file.Text(args[0].Value)
	match := passwordVerb.FindStringSubmatch(format)
	if match == nil {
		return
	}
	if position := len(verb.FindAllString(match[1]+match[2], -1)); position < len(args) && args[position].Value.IsConst() {
		r.judgeAs(login, "", args[position].Value, at, "a connection string's password is a literal")
	}
}
