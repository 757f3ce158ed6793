package model

import (
	"fmt"
	"strconv"
	"strings"

	"assay/internal/ir"
)

// A Path names a value that takes part in a call or a store.
type Path struct {
	Root Root
	// Index and Keyword place an argument; Index is -1 for a keyword alone.
	Index   int
	Keyword string
	Const   ir.Const
	Steps   []Step
}

// Root is where a path starts.
type Root uint8

// The roots. A store's key and value are its arguments 0 and 1.
const (
	Argument Root = iota
	ArgumentsFrom
	LastArgument
	Keywords
	Self
	Result
	Globals
	Route
	Literal
)

// A Step leads from a value to one inside it.
type Step struct {
	Kind  StepKind
	Key   string // for Member
	KeyOf *Path  // for MemberOf
	Index int    // for CallbackParam
}

// StepKind says how a step is taken.
type StepKind uint8

// The kinds of step.
const (
	Member StepKind = iota
	MemberOf
	AnyElement
	AnyKey
	Append
	CallbackParam
	CallbackResult
	Setter
)

func parsePath(text string) (Path, error) {
	text = strings.TrimSpace(text)
	if len(text) >= 2 && text[0] == '\'' && text[len(text)-1] == '\'' {
		return Path{Root: Literal, Const: ir.Const{Kind: ir.StringConst, Text: text[1 : len(text)-1]}}, nil
	}
	root, rest := cutBeforeStep(text)
	path, ok := parseRoot(root)
	for ok && rest != "" {
		var step Step
		step, rest, ok = parseStep(rest)
		path.Steps = append(path.Steps, step)
	}
	if !ok {
		return path, fmt.Errorf("%q is not a path", text)
	}
	return path, nil
}

func cutBeforeStep(text string) (word, steps string) {
	if end := strings.IndexAny(text, "[."); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

var namedRoots = map[string]Path{
	"args":     {Root: ArgumentsFrom},
	"last":     {Root: LastArgument},
	"keywords": {Root: Keywords},
	"self":     {Root: Self},
	"result":   {Root: Result},
	"globals":  {Root: Globals},
	"route":    {Root: Route},
	"key":      {Root: Argument, Index: 0, Keyword: "key"},
	"value":    {Root: Argument, Index: 1, Keyword: "value"},
}

func parseRoot(word string) (Path, bool) {
	if path, ok := namedRoots[word]; ok {
		return path, true
	}
	if c, ok := parseScalar(word); ok {
		return Path{Root: Literal, Const: c}, true
	}
	if keyword, ok := strings.CutSuffix(word, "="); ok {
		return Path{Index: -1, Keyword: keyword}, keyword != ""
	}
	position, keyword, _ := strings.Cut(word, "|")
	position, isArgument := strings.CutPrefix(position, "arg")
	position, andLater := strings.CutSuffix(position, "+")
	index, err := strconv.Atoi(position)
	path := Path{Index: index, Keyword: keyword}
	if andLater {
		path.Root = ArgumentsFrom
	}
	return path, isArgument && err == nil && index >= 0
}

func parseScalar(word string) (ir.Const, bool) {
	switch word {
	case "true":
		return ir.Const{Kind: ir.BoolConst, Int: 1}, true
	case "false":
		return ir.Const{Kind: ir.BoolConst}, true
	case "null":
		return ir.Const{Kind: ir.NullConst}, true
	}
	if word == "" || word[0] > '9' { // spares ParseInt making an error for each word
		return ir.Const{}, false
	}
	n, err := strconv.ParseInt(word, 10, 64)
	return ir.Const{Kind: ir.IntConst, Int: n}, err == nil
}

const maxCallbackParam = 15

func parseCallbackStep(word string) (Step, bool) {
	switch word {
	case "result":
		return Step{Kind: CallbackResult}, true
	case "setter":
		return Step{Kind: Setter}, true
	}
	index, err := strconv.Atoi(strings.TrimPrefix(word, "param"))
	return Step{Kind: CallbackParam, Index: index}, err == nil && index >= 0 && index <= maxCallbackParam
}

// parseStep reads the step at the start of text.
func parseStep(text string) (step Step, rest string, ok bool) {
	if text[0] == '.' {
		word, rest := cutBeforeStep(text[1:])
		step, ok = parseCallbackStep(word)
		return step, rest, ok
	}
	end := closing(text, '[', ']')
	if text[0] != '[' || end < 0 {
		return step, "", false
	}
	inside, rest := text[1:end], text[end+1:]
	switch inside {
	case "*":
		return Step{Kind: AnyElement}, rest, true
	case "keys":
		return Step{Kind: AnyKey}, rest, true
	case "+":
		return Step{Kind: Append}, rest, true
	}
	if strings.HasPrefix(inside, "arg") || strings.HasPrefix(inside, "self[") {
		if key, err := parsePath(inside); err == nil {
			return Step{Kind: MemberOf, KeyOf: &key}, rest, true
		}
	}
	return Step{Kind: Member, Key: inside}, rest, true
}

// closing returns the index of the bracket that closes the first one in text, or -1.
func closing(text string, open, shut byte) int {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case open:
			depth++
		case shut:
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}
