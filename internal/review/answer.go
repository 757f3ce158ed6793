package review

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"assay/internal/finding"
	"assay/internal/lazyregexp"
	"assay/internal/secret"
)

const maxReasonSize = 1000

// wrapping is what models put around JSON where the server does not hold them to a schema.
var wrapping = lazyregexp.New("(?s)^\\s*(?:<think>.*?</think>)?\\s*(?:```(?:json|JSON)?)?(.*?)(?:```)?\\s*$")

// decode reads an answer that is one JSON object. An object amid prose does
// not count, since the model may only be quoting it from the code.
func decode(answer string, into any) error {
	if json.Unmarshal([]byte(wrapping.FindStringSubmatch(answer)[1]), into) != nil {
		return errors.New("the reply is not the JSON that was asked for")
	}
	return nil
}

// tidyReason makes a model's words fit for a report.
func tidyReason(reason string) string {
	return fmt.Sprintf("%.*s", maxReasonSize, strings.Join(strings.Fields(secret.Mask(reason)), " "))
}

// A citation is a line that a model refers to. With no file, it is in the first one shown.
type citation struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// UnmarshalJSON also takes 12 and "app.py:12".
func (c *citation) UnmarshalJSON(data []byte) (err error) {
	type plain citation
	if json.Unmarshal(data, (*plain)(c)) == nil {
		return nil
	}
	text := strings.Trim(string(data), `"`)
	colon := strings.LastIndexByte(text, ':')
	c.File = text[:max(colon, 0)]
	c.Line, err = strconv.Atoi(text[colon+1:])
	return err
}

// locate checks that a citation is of a line that the model was shown.
func (e *excerpt) locate(c citation) (finding.Location, error) {
	at := place{c.File, c.Line}
	if at.path == "" {
		at.path = e.paths[0]
	}
	if !e.shows(at) {
		return finding.Location{}, fmt.Errorf("the reply cites %s, which is no line of code that was shown", tidyReason(at.String()))
	}
	return finding.Location{Path: at.path, Line: at.line}, nil
}
