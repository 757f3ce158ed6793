package flow

import (
	"strconv"
	"strings"

	"assay/internal/ir"
)

// A key is a member's name or, with no name, its position.
type key struct {
	// index is the position, or else the name's hash, so that keys which differ are told apart without reading them.
	index int
	name  string
}

var (
	anyKey     = keyNamed("<any>")
	derefKey   = keyNamed("<deref>")
	textKey    = keyNamed("text")
	valueKey   = keyNamed("value")
	patternKey = keyNamed("pattern")

	basesKey         = keyNamed(ir.Bases)
	constructorKey   = keyNamed(ir.Constructor)
	fieldInitKey     = keyNamed(ir.FieldInit)
	callMethodKey    = keyNamed(ir.CallMethod)
	textMethodKey    = keyNamed(ir.TextMethod)
	missingGetKey    = keyNamed(ir.MissingGet)
	missingSetKey    = keyNamed(ir.MissingSet)
	missingMethodKey = keyNamed(ir.MissingMethod)
)

func keyNamed(name string) key {
	if name == "" {
		name = "<empty>"
	}
	if name[0] >= '0' && name[0] <= '9' && strings.Trim(name, "0123456789") == "" {
		if n, err := strconv.Atoi(name); err == nil {
			return key{index: n}
		}
	}
	return key{index: int(hashStart.with(name)), name: name}
}

func keyOf(c ir.Const) key {
	if c.Kind == ir.IntConst {
		return key{index: int(c.Int)}
	}
	return keyNamed(constText(c))
}

func (k key) value() *value {
	if k.name == "" {
		return intValue(k.index)
	}
	return textValue(k.name)
}

func (k key) identity() identity { return hashStart.plus(uint64(k.index)).plus(uint64(len(k.name))) }
