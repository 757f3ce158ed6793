package golang

import (
	"go/ast"
	"strconv"
	"strings"
	tree "text/template/parse"

	"assay/internal/ir"
)

// inlineTemplate lowers the text given to a template's Parse as a function of
// its data and its table of functions. html/template escapes all else, so only
// the calls of those functions matter.
func (l *lowerer) inlineTemplate(e *ast.CallExpr) (ir.Value, bool) {
	if len(e.Args) != 1 || lastName(e.Fun) != "Parse" {
		return ir.None, false
	}
	literal, _ := e.Args[0].(*ast.BasicLit)
	if v := l.variableOf(e.Args[0]); v != 0 {
		literal = l.variables[v].literal
	}
	if literal == nil || !strings.Contains(literal.Value, "{{") || strings.Count(literal.Value, "{{") > maxActions {
		return ir.None, false
	}
	text, _ := strconv.Unquote(literal.Value)
	parsed := &tree.Tree{Mode: tree.SkipFuncCheck}
	if _, err := parsed.Parse(text, "", "", map[string]*tree.Tree{}); err != nil {
		return ir.None, false // the program's own Parse fails too
	}
	span := l.span(literal)
	return l.b.Func(&ir.Func{Name: "the template", Span: span}, func() {
		data := l.b.Param(ir.ParamDecl{Span: span})
		t := templateBody{b: l.b.At(span), functions: l.b.Param(ir.ParamDecl{Span: span}), variables: map[string]ir.Value{"$": data}}
		t.list(parsed.Root, data)
	}), true
}

// maxActions bounds the nesting that the template parser, which has no limit of its own, is given.
const maxActions = 2000

// A templateBody lowers a template's actions as straight-line code in which every branch runs.
type templateBody struct {
	b         *ir.Builder
	functions ir.Value
	variables map[string]ir.Value
}

func (t templateBody) list(list *tree.ListNode, dot ir.Value) {
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		switch node := node.(type) {
		case *tree.ActionNode:
			t.declare(node.Pipe, t.operand(node.Pipe, dot))
		case *tree.IfNode:
			t.list(node.List, dot)
			t.list(node.ElseList, dot)
		case *tree.WithNode:
			t.list(node.List, t.declare(node.Pipe, t.operand(node.Pipe, dot)))
			t.list(node.ElseList, dot)
		case *tree.RangeNode:
			t.list(node.List, t.declare(node.Pipe, t.b.Load(t.operand(node.Pipe, dot), ir.AnyElement)))
			t.list(node.ElseList, dot)
		}
	}
}

// declare gives a value to the last variable that a pipeline declares, if any.
func (t templateBody) declare(pipe *tree.PipeNode, value ir.Value) ir.Value {
	if count := len(pipe.Decl); count > 0 {
		t.variables[pipe.Decl[count-1].Ident[0]] = value
	}
	return value
}

func (t templateBody) operand(node tree.Node, dot ir.Value) ir.Value {
	value, fields := ir.None, []string(nil)
	switch node := node.(type) {
	case *tree.DotNode:
		value = dot
	case *tree.FieldNode:
		value, fields = dot, node.Ident
	case *tree.VariableNode:
		value, fields = t.variables[node.Ident[0]], node.Ident[1:]
	case *tree.PipeNode:
		for _, command := range node.Cmds {
			value = t.command(command, dot, value)
		}
	}
	for _, name := range fields {
		value = t.b.Field(value, name)
	}
	return value
}

// command lowers one stage of a pipeline. What the stage before it gave is its last argument.
func (t templateBody) command(command *tree.CommandNode, dot, piped ir.Value) ir.Value {
	function, isCall := command.Args[0].(*tree.IdentifierNode)
	if !isCall {
		return t.operand(command.Args[0], dot)
	}
	var args []ir.Value
	for _, arg := range command.Args[1:] {
		args = append(args, t.operand(arg, dot))
	}
	if piped != ir.None {
		args = append(args, piped)
	}
	if function.Ident == "html" {
		return t.b.Call(t.b.Global("html.EscapeString"), args...)
	}
	return t.b.Call(t.b.Field(t.functions, function.Ident), args...)
}
