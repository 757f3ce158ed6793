package reader

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Scanners copy source bytes into their reports, whatever the encoding.
var lenient = json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

func decode(input io.Reader, document any) error {
	return json.UnmarshalRead(input, document, lenient)
}

// A stream is a JSON array whose elements are handed over one by one and not kept.
type stream[T any] struct {
	visit func(*T) error
	// present is false if the array was missing or null.
	present bool
}

var errNotList = errors.New("expected a list")

func (s *stream[T]) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	start, err := decoder.ReadToken()
	if err != nil || start.Kind() == 'n' {
		return err
	}
	if start.Kind() != '[' {
		return errNotList
	}
	s.present = true
	var element, zero T
	for decoder.PeekKind() != ']' {
		element = zero
		if err := json.UnmarshalDecode(decoder, &element); err != nil {
			return err
		}
		if err := s.visit(&element); err != nil {
			return &placedError{decoder.StackPointer(), err}
		}
	}
	_, err = decoder.ReadToken()
	return err
}

// A placedError is a fault in one element of a report.
type placedError struct {
	place jsontext.Pointer
	cause error
}

func (e *placedError) Error() string { return fmt.Sprintf("%v (at %s)", e.cause, e.place) }
func (e *placedError) Unwrap() error { return e.cause }

func missing(member string) error { return fmt.Errorf("the result has no %q", member) }

// explain words a decoding error for someone who has the report, not our types, before them.
func explain(err error) error {
	if placed, ok := errors.AsType[*placedError](err); ok {
		return placed
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the report is truncated: it ends in the middle of its JSON")
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return fmt.Errorf("invalid JSON at byte %d: %w", syntax.ByteOffset, syntax.Err)
	}
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		cause := semantic.Err
		if cause == nil {
			cause = fmt.Errorf("unexpected %s", kindNames[semantic.JSONKind])
		}
		return &placedError{semantic.JSONPointer, cause}
	}
	return err
}

var kindNames = map[jsontext.Kind]string{
	'"': "string", '0': "number", '{': "object", '[': "list", 't': "boolean", 'f': "boolean", 'n': "null",
}

// A position is a line or column. Some tools quote it, and some write -1 for "unknown", which becomes 0.
type position int32

func (p *position) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	value, err := decoder.ReadValue()
	if err != nil || value.Kind() == 'n' {
		return err
	}
	number, err := strconv.ParseInt(strings.TrimSuffix(strings.Trim(string(value), `"`), ".0"), 10, 32)
	if err != nil {
		return fmt.Errorf("%.40s is not a line or column number", value.String())
	}
	*p = position(max(number, 0))
	return nil
}

// A words value is a string, a number or a list of them, as tools write the same property in all three ways.
type words []string

func (w *words) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	switch decoder.PeekKind() {
	case '"', '0':
		token, err := decoder.ReadToken()
		if err == nil {
			*w = append(*w, token.String())
		}
		return err
	case '[':
		if _, err := decoder.ReadToken(); err != nil {
			return err
		}
		for decoder.PeekKind() != ']' {
			if err := w.UnmarshalJSONFrom(decoder); err != nil {
				return err
			}
		}
		_, err := decoder.ReadToken()
		return err
	default:
		return decoder.SkipValue()
	}
}

func (w words) first() string {
	if len(w) == 0 {
		return ""
	}
	return w[0]
}
