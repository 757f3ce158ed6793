package php

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// This file holds the conventions of frameworks that no model can express.

// A keyedStore is a function that reads or writes values which outlive the request.
type keyedStore struct {
	table string
	// key is the position of the key. A writer's value follows it.
	key    int
	writes bool
}

var wordPressStores = map[string]keyedStore{
	"get_option":       {table: "wp_options"},
	"add_option":       {table: "wp_options", writes: true},
	"update_option":    {table: "wp_options", writes: true},
	"get_post_meta":    {table: "wp_postmeta", key: 1},
	"add_post_meta":    {table: "wp_postmeta", key: 1, writes: true},
	"update_post_meta": {table: "wp_postmeta", key: 1, writes: true},
	"get_user_meta":    {table: "wp_usermeta", key: 1},
	"add_user_meta":    {table: "wp_usermeta", key: 1, writes: true},
	"update_user_meta": {table: "wp_usermeta", key: 1, writes: true},
}

// accessStore makes a call and, if its key is a literal, also treats the store as a global
// array. What one request saves is then seen by those that read the same key.
func (l *lowerer) accessStore(c call, store keyedStore) ir.Value {
	result, args := l.emitWithArgs(c)
	if len(args) <= store.key || !args[store.key].Value.IsConst() {
		return result
	}
	table, key := l.Global(store.table), args[store.key].Value
	if !store.writes {
		return l.Unknown(result, l.Load(table, key))
	}
	if value := store.key + 1; value < len(args) {
		l.Store(table, key, l.Unknown(args[value].Value))
	}
	return result
}

func (l *lowerer) annotation(name string, on syntax.Node) ir.Annotation {
	return ir.Annotation{Name: l.NameOf(ir.Global{Name: name}), Span: on.Span()}
}

func isControllerAction(fn *ir.Func) bool {
	return fn.Public && fn.Kind == ir.MethodFunc && !strings.HasPrefix(fn.Name, "__") &&
		strings.HasSuffix(fn.Class.Name, "Controller")
}

// isBoundRecord reports whether a parameter of this type, in the current function,
// is one that Laravel or Symfony fills with the row that the URL names.
func (l *lowerer) isBoundRecord(typ syntax.Node) bool {
	if typ.Kind() != "named_type" || !isControllerAction(l.Current()) {
		return false
	}
	class := l.namespace.meanings(classPrefix, typ.Text())[0]
	return strings.Contains(class, ".models.") || strings.Contains(class, ".entity.")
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
