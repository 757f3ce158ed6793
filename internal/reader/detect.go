package reader

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A format is one kind of report.
type format struct {
	name string
	// list is the top-level member that holds the results; empty if the report is a bare list.
	list string
	// marker is a member that every result has. Where it is empty, list alone identifies the format.
	marker string
	// sibling is a top-level member that identifies a report with no results; empty if any will do.
	sibling string
	read    func(io.Reader) (*Report, error)
}

// The first format that fits is taken.
var formats = []format{sarifFormat, banditFormat, semgrepFormat, gitlabFormat, gosecFormat, assayFormat, bacoFormat, bacoListFormat, eslintFormat}

// detect reads no further than the first result.
func detect(input io.Reader) (format, error) {
	decoder := jsontext.NewDecoder(input, lenient)
	start, err := decoder.ReadToken()
	switch {
	case errors.Is(err, io.EOF):
		return format{}, errors.New("the report is empty")
	case errors.As(err, new(*jsontext.SyntacticError)):
		if bytes.HasPrefix(bytes.TrimSpace(decoder.UnreadBuffer()), []byte("<")) {
			return cppcheckFormat, nil
		}
		return format{}, ErrUnknownFormat
	case err != nil:
		return format{}, err
	case start.Kind() == '[' && decoder.PeekKind() == ']':
		return bacoListFormat, nil
	case start.Kind() == '[':
		return byFirstResult(decoder, listedIn(""))
	case start.Kind() == '{':
		return byMembers(decoder)
	}
	return format{}, ErrUnknownFormat
}

// byMembers reads an object up to its first result or, if it has none, to its end.
func byMembers(decoder *jsontext.Decoder) (format, error) {
	members := map[string]bool{}
	for decoder.PeekKind() != '}' {
		token, err := decoder.ReadToken()
		if err != nil {
			return format{}, err
		}
		name := token.String()
		members[name] = true
		candidates := listedIn(name)
		if len(candidates) > 0 && candidates[0].marker == "" {
			return candidates[0], nil
		}
		if len(candidates) == 0 || decoder.PeekKind() != '[' {
			if err := decoder.SkipValue(); err != nil {
				return format{}, err
			}
			continue
		}
		if empty, err := enterList(decoder); err != nil {
			return format{}, err
		} else if !empty {
			return byFirstResult(decoder, candidates)
		}
	}
	for _, f := range formats {
		if members[f.list] && (f.sibling == "" || members[f.sibling]) {
			return f, nil
		}
	}
	return format{}, ErrUnknownFormat
}

// enterList reads the bracket that opens a list and, if the list is empty, the one that closes it.
func enterList(decoder *jsontext.Decoder) (empty bool, err error) {
	if _, err := decoder.ReadToken(); err != nil || decoder.PeekKind() != ']' {
		return false, err
	}
	_, err = decoder.ReadToken()
	return true, err
}

func listedIn(member string) []format {
	return slices.DeleteFunc(slices.Clone(formats), func(f format) bool { return f.list != member })
}

func byFirstResult(decoder *jsontext.Decoder, candidates []format) (format, error) {
	if kind := decoder.PeekKind(); kind != '{' && kind != 0 {
		return format{}, ErrUnknownFormat
	}
	var first map[string]jsontext.Value
	if err := json.UnmarshalDecode(decoder, &first); err != nil {
		return format{}, err
	}
	for _, f := range candidates {
		if first[f.marker] != nil {
			return f, nil
		}
	}
	return format{}, ErrUnknownFormat
}
