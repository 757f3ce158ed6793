package php

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// This file holds the conventions of frameworks that no model can express.

func (l *lowerer) annotation(name string, on syntax.Node) ir.Annotation {
	return ir.Annotation{Name: l.NameOf(ir.Global{Name: name}), Span: on.Span()}
}

// declareQueryScope lowers an Eloquent model's scopeRecent($query, …) as recent(…) too.
func (l *lowerer) declareQueryScope(method *ir.Func) {
	name, isScope := strings.CutPrefix(method.Name, "scope")
	if !isScope || name == "" || l.class.parent == 0 || len(method.Params) == 0 {
		return
	}
	fn := &ir.Func{Name: name, Kind: ir.StaticMethod, Class: method.Class, Span: method.Span}
	l.storeMember(ir.Extend, methodKey(name), l.Func(fn, func() {
		var rest []ir.Value
		for _, decl := range method.Params[1:] {
			rest = append(rest, l.Param(decl))
		}
		query := l.At(method.Span).CallMethod(l.Self(), "query")
		l.CallMethod(l.Self(), methodKey(method.Name), append([]ir.Value{query}, rest...)...)
		l.Return(query)
	}))
}

// showFillable copies an Eloquent model's $fillable to its class, on which create is called.
func (l *lowerer) showFillable(property syntax.Node) {
	if property.Field("name").Text() == "$fillable" {
		l.storeMember(ir.Assign, "<fillable>", l.expression(property.Field("default_value")))
	}
}

// hashing matches the casts, mutators and hooks with which an Eloquent model hashes its password.
var hashing = lazyregexp.New(`['"](?:hashed|encrypted)['"]|Hash::make|bcrypt\(|password_hash\(|setPasswordAttribute`)

// showPasswordHandling marks an Eloquent model, and a model or trait that hashes the password that it is given.
func (l *lowerer) showPasswordHandling(declaration syntax.Node) {
	if !strings.Contains(l.File.Source, `Illuminate\`) && !strings.Contains(l.namespace.prefix, "models.") {
		return
	}
	if hashing.MatchString(declaration.Text()) {
		l.storeMember(ir.Assign, "<hashes>", ir.True)
	}
	parent := l.namespace.meanings(classPrefix, declaration.Find("base_clause").Child(0).Text())[0]
	if parent == "illuminate.database.eloquent.model" || parent == "illuminate.foundation.auth.user" {
		l.storeMember(ir.Assign, "<eloquent>", ir.True)
	}
}

// caught types an exception: as ownException where the clause takes only the project's own classes and failed validations.
func (l *lowerer) caught(clause syntax.Node, exception ir.Value) ir.Value {
	l.at(clause.Field("name"))
	vendor, _, _ := strings.Cut(l.namespace.prefix, ".")
	for typ := range clause.Field("type").Children() {
		class := l.namespace.meanings(classPrefix, typ.Text())[0]
		isOwn := strings.HasPrefix(class, vendor+".") && !technicalException.MatchString(class)
		if !isOwn && !strings.HasSuffix(class, "validationexception") {
			return l.Typed(exception, l.resolve(classPrefix, `\Throwable`))
		}
	}
	return l.Typed(l.Unknown(exception), l.NameOf(ir.Global{Name: ownException}))
}

// technicalException matches the classes of a project that wrap a driver's errors, and PHP's own where an import is missing.
var technicalException = lazyregexp.New(`\.(?:throwable|(?:pdo|db|database|sql|query)?exception)$`)

// runJob lowers Laravel's Job::dispatch(…) as what the queue will do: make the job and call its handle.
func (l *lowerer) runJob(spelling syntax.Node, class ir.Value, args []ir.Arg) {
	if isName(spelling) && strings.Contains(l.namespace.meanings(classPrefix, spelling.Text())[0], ".jobs.") {
		l.CallMethod(l.CallAs(ir.Construct, class, ir.None, args), "handle")
	}
}

// showSettings shows models each switch in the array that a configuration file returns.
func (l *lowerer) showSettings(n syntax.Node, array ir.Value) {
	for element := range n.Children() {
		key, value := keyAndValue(element)
		if value = defaultSetting(value); key.Exists() && value.Kind() == "boolean" {
			l.at(element).Call(l.Global(configEntry), l.literal(key), l.literal(value), array)
		}
	}
}

// defaultSetting looks through (bool) env('NAME', default).
func defaultSetting(n syntax.Node) syntax.Node {
	if n.Kind() == "cast_expression" {
		n = n.Field("value")
	}
	if builtinName(n.Field("function")) == "env" {
		return argumentAt(n.Field("arguments"), 1)
	}
	return n
}
