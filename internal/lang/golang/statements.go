package golang

import (
	"go/ast"
	"go/token"

	"assay/internal/ir"
)

func (l *lowerer) statements(list []ast.Stmt) {
	for _, s := range list {
		l.statement(s, "")
	}
}

func (l *lowerer) block(list []ast.Stmt) { l.scoped(func() { l.statements(list) }) }

// statement lowers s, which may be nil, under the label that it has.
func (l *lowerer) statement(s ast.Stmt, label string) {
	switch s := s.(type) {
	case nil:
	case *ast.ExprStmt:
		l.noteUncheckedToken(s.X)
		l.expr(s.X)
	case *ast.AssignStmt:
		l.assignment(s)
	case *ast.IncDecStmt:
		op := ir.Add
		if s.Tok == token.DEC {
			op = ir.Sub
		}
		l.assign(s.X, l.b.Binary(op, l.expr(s.X), l.b.Int(1)), s)
	case *ast.DeclStmt:
		if decl, ok := s.Decl.(*ast.GenDecl); ok {
			l.declaration(decl)
		}
	case *ast.SendStmt:
		channel, value := l.expr(s.Chan), l.passed(s.Value)
		l.at(s).Store(channel, ir.Append, value)
		l.fn.waiting = len(l.fn.started)
	case *ast.ReturnStmt:
		l.returnStatement(s)
	case *ast.DeferStmt:
		l.deferStatement(s)
	case *ast.GoStmt:
		l.goStatement(s)
	case *ast.BlockStmt:
		l.block(s.List)
	case *ast.LabeledStmt:
		l.b.Place(l.label(s.Label.Name))
		l.statement(s.Stmt, s.Label.Name)
	case *ast.BranchStmt:
		l.jump(s)
	default:
		l.fn.branches++
		l.scoped(func() { l.compound(s, label) })
		l.fn.branches--
	}
}

// compound lowers a statement whose header may declare variables.
func (l *lowerer) compound(s ast.Stmt, label string) {
	switch s := s.(type) {
	case *ast.IfStmt:
		l.ifStatement(s)
	case *ast.ForStmt:
		l.forStatement(s, label)
	case *ast.RangeStmt:
		l.rangeStatement(s, label)
	case *ast.SwitchStmt:
		l.switchStatement(s, label)
	case *ast.TypeSwitchStmt:
		l.typeSwitch(s, label)
	case *ast.SelectStmt:
		l.selectStatement(s, label)
	}
}

func (l *lowerer) label(name string) ir.Label {
	label, ok := l.fn.labels[name]
	if !ok {
		label = l.b.NewLabel()
		if l.fn.labels == nil {
			l.fn.labels = map[string]ir.Label{}
		}
		l.fn.labels[name] = label
	}
	return label
}

func (l *lowerer) jump(s *ast.BranchStmt) {
	var name string
	if s.Label != nil {
		name = s.Label.Name
	}
	l.at(s)
	switch s.Tok {
	case token.BREAK:
		l.b.Break(name)
	case token.CONTINUE:
		l.b.Continue(name)
	case token.GOTO:
		l.b.Jump(l.label(name))
	default: // the switch lowers a fallthrough
	}
}

func (l *lowerer) ifStatement(s *ast.IfStmt) {
	l.statement(s.Init, "")
	var otherwise func()
	if s.Else != nil {
		otherwise = func() { l.statement(s.Else, "") }
	}
	l.b.If(l.condition(s.Cond), func() {
		if test, ok := s.Cond.(*ast.BinaryExpr); ok && test.Op == token.NEQ && l.predeclared(test.Y) == "nil" {
			if v := l.variableOf(test.X); v != 0 {
				l.variables[v].isFailure = true
				defer func() { l.variables[v].isFailure = false }()
			}
		}
		l.block(s.Body.List)
	}, otherwise)
}

func (l *lowerer) forStatement(s *ast.ForStmt, label string) {
	l.statement(s.Init, "")
	loop := ir.Loop{Name: label, Body: func() { l.block(s.Body.List) }, Step: func() { l.statement(s.Post, "") }}
	switch {
	case s.Cond != nil:
		loop.Condition = func() ir.Value { return l.condition(s.Cond) }
	case len(l.fn.results) == 0: // others see what an endless worker does, as if it had returned
		loop.Condition = func() ir.Value { return ir.None }
	}
	l.b.Loop(loop)
}

func (l *lowerer) rangeStatement(s *ast.RangeStmt, label string) {
	over, elementType := l.expr(s.X), l.elementType(l.typeOf(s.X))
	key, element := s.Key, s.Value
	keys, anyKey := over, ir.AnyKey
	if l.isIterator(s.X) { // a namesake may give a plain container, so that is ranged over too
		firsts, seconds := l.yielded(over, s.X)
		l.b.StoreAs(ir.Spread, seconds, ir.None, over)
		keys, anyKey, over = firsts, ir.AnyElement, seconds
	} else if element == nil && (l.isChannel(s.X) || l.isLibrarySequence(s.X)) {
		key, element = nil, key
	}
	kind := l.kindOf(l.typeOf(s.X))
	l.at(s.X).ForEach(over, ir.Loop{Name: label, Body: func() {
		switch {
		case key == nil || lastName(key) == "_":
		case kind == sliceKind || kind == arrayKind || kind == textKind || isPositionName(key):
			l.bind(key, s.Tok, ir.None, nil, s.X) // a position is no part of the data
		default:
			l.bind(key, s.Tok, l.at(key).Load(keys, anyKey), nil, s.X)
		}
		if element != nil {
			l.bind(element, s.Tok, l.typed(l.at(element).Load(over, ir.AnyElement), elementType), elementType, s.X)
		}
		l.block(s.Body.List)
	}})
}

// isPositionName tells a slice's index from a map's key by custom, for where the type is out of view.
func isPositionName(key ast.Expr) bool {
	name := lastName(key)
	return name == "i" || name == "j" || name == "idx" || name == "index"
}

func (l *lowerer) isChannel(e ast.Expr) bool {
	if typ := l.typeOf(e); typ != nil {
		return l.kindOf(typ) == channelKind
	}
	if call, ok := e.(*ast.CallExpr); ok {
		e = call.Fun
	}
	return l.own.outline().channels[lastName(e)]
}

// caseOf makes an arm that is taken if test holds for any of the clause's expressions.
func (l *lowerer) caseOf(clause *ast.CaseClause, test func(ast.Expr) ir.Value, enter func()) ir.Case {
	arm := ir.Case{Body: func() {
		l.scoped(func() {
			enter()
			l.statements(clause.Body)
		})
	}}
	if len(clause.List) > 0 {
		arm.Matches = func() ir.Value {
			matches := test(clause.List[0])
			for _, e := range clause.List[1:] {
				matches = l.b.OrElse(matches, func() ir.Value { return test(e) })
			}
			return matches
		}
	}
	if len(clause.Body) > 0 {
		last, ok := clause.Body[len(clause.Body)-1].(*ast.BranchStmt)
		arm.FallsThrough = ok && last.Tok == token.FALLTHROUGH
	}
	return arm
}

func (l *lowerer) switchStatement(s *ast.SwitchStmt, label string) {
	l.statement(s.Init, "")
	test := l.condition
	if s.Tag != nil {
		tag := l.expr(s.Tag)
		test = func(e ast.Expr) ir.Value { return l.b.Binary(ir.Eq, tag, l.expr(e)) }
	}
	var arms []ir.Case
	for _, clause := range s.Body.List {
		if clause, ok := clause.(*ast.CaseClause); ok {
			arms = append(arms, l.caseOf(clause, test, func() {}))
		}
	}
	l.b.Switch(label, arms)
}

func (l *lowerer) typeSwitch(s *ast.TypeSwitchStmt, label string) {
	l.statement(s.Init, "")
	var name string
	var asserted ast.Expr
	switch header := s.Assign.(type) {
	case *ast.AssignStmt:
		name, asserted = lastName(header.Lhs[0]), header.Rhs[0]
	case *ast.ExprStmt:
		asserted = header.X
	}
	subject := l.expr(asserted)
	var arms []ir.Case
	for _, clause := range s.Body.List {
		clause, ok := clause.(*ast.CaseClause)
		if !ok {
			continue
		}
		arms = append(arms, l.caseOf(clause, func(typ ast.Expr) ir.Value { return l.hasType(subject, typ) }, func() {
			var known variable
			if len(clause.List) == 1 {
				known.typ = clause.List[0]
			}
			l.b.Set(l.declare(name, known), l.typed(subject, known.typ))
		}))
	}
	l.b.Switch(label, arms)
}

func (l *lowerer) hasType(value ir.Value, typ ast.Expr) ir.Value {
	if kind := l.kindOf(baseType(typ)); kind == structKind || kind == textKind || kind == numberKind {
		return l.b.Binary(ir.InstanceOf, value, l.b.Name(l.typeName(typ)))
	}
	return ir.None
}

func (l *lowerer) selectStatement(s *ast.SelectStmt, label string) {
	var arms []ir.Case
	for _, clause := range s.Body.List {
		if clause, ok := clause.(*ast.CommClause); ok {
			arms = append(arms, ir.Case{Matches: func() ir.Value { return ir.None }, Body: func() {
				l.scoped(func() {
					l.statement(clause.Comm, "")
					l.statements(clause.Body)
				})
			}})
		}
	}
	if len(arms) > 0 { // one of the arms always runs
		arms[len(arms)-1].Matches = nil
	}
	l.b.Switch(label, arms)
}
