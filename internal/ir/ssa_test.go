package ir_test

import (
	"strings"
	"testing"

	"assay/internal/ir"
)

func TestLoopGetsOnePhiAndCapturedVariableStaysACell(t *testing.T) {
	b := ir.NewBuilder("a", "")
	count, fixed, captured := b.NewVar("count"), b.NewVar("fixed"), b.NewVar("captured")
	b.Set(count, b.Int(0))
	b.Set(fixed, b.Int(9))
	b.Set(captured, b.Int(1))
	b.Loop(ir.Loop{
		Condition: func() ir.Value { return b.Binary(ir.Lt, b.Get(count), b.Get(fixed)) },
		Body:      func() { b.Set(count, b.Binary(ir.Add, b.Get(count), b.Int(1))) },
	})
	b.Func(&ir.Func{Name: "reader"}, func() { b.Return(b.Get(captured)) })
	file := b.Finish()
	if err := file.Validate(); err != nil {
		t.Fatal(err)
	}
	printed := file.String()
	for want, count := range map[string]int{"= phi 0 v": 1, "phi": 1, " 9\n": 1, "set captured 1": 1, "get captured": 1, "get count": 0} {
		if strings.Count(printed, want) != count {
			t.Errorf("want %d of %q in\n%s", count, want, printed)
		}
	}
}

func TestJumpBackPastADeclarationGetsAPhi(t *testing.T) {
	b := ir.NewBuilder("a", "")
	v := b.NewVar("v")
	declare, use, later := b.NewLabel(), b.NewLabel(), b.NewLabel()
	b.Branch(ir.None, declare, later)
	b.Place(declare)
	b.Set(v, b.Unknown())
	b.Place(use)
	b.Return(b.Get(v))
	b.Place(later)
	b.Jump(use)
	if printed := b.Finish().String(); !strings.Contains(printed, "phi") {
		t.Errorf("no phi in\n%s", printed)
	}
}

func TestValidateRefusesAnotherFunctionsVariable(t *testing.T) {
	b := ir.NewBuilder("a", "")
	var inner ir.Var
	b.Func(&ir.Func{}, func() { inner = b.NewVar("inner") })
	b.Get(inner)
	if err := b.Finish().Validate(); err == nil {
		t.Error("no error")
	}
}

func TestLocateCountsCodePoints(t *testing.T) {
	at := ir.NewBuilder("a", "x\né = y\n").Finish().Locate(ir.Span{Start: 7, End: 8})
	if at.Line != 2 || at.Column != 5 || at.EndColumn != 6 {
		t.Errorf("got %+v", at)
	}
}
