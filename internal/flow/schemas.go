package flow

import (
	"strings"

	"assay/internal/model"
)

// plainWord is what a schema's numbers, enumerations and identifiers are known to be.
var plainWord = model.Safety{Lacks: model.Only(model.CharsOf("abcdefghijklmnopqrstuvwxyz0123456789_-"))}

// schemaFacts is what follows from a value's meeting a schema. A schema is plain if it, or one of
// its members, is among the given values. It may also hold a pattern, an enum, and schemas under "properties".
func (x *application) schemaFacts(subject, schema *value, plain []model.Expected) facts {
	if _, surely := x.holds(schema, plain); surely {
		return prove(x.deep(subject), plainWord)
	}
	if len(schema.refs) != 1 {
		return nil
	}
	var proved facts
	for _, f := range x.analysis.read(schema.refs[0]).fields {
		switch _, surely := x.holds(f.value, plain); {
		case f.key.name == "properties":
			proved = proved.and(x.fieldFacts(subject, f.value, plain))
		case f.key.name == "pattern":
			proved = proved.and(x.patternTest(subject, f.value, "search").ifTrue)
		case surely || f.key.name == "enum":
			return prove(x.deep(subject), plainWord)
		}
	}
	return proved
}

// fieldFacts is schemaFacts for a map from the names of a value's members, such as user.id or ids.*, to their schemas.
func (x *application) fieldFacts(subject, schemas *value, plain []model.Expected) facts {
	if len(schemas.refs) != 1 || !x.nest() {
		return nil
	}
	defer x.unnest()
	var proved facts
	for _, f := range x.analysis.read(schemas.refs[0]).fields {
		member := x.descend(subject, strings.Split(strings.TrimSuffix(f.key.name, ".*"), "."))
		proved = proved.and(x.schemaFacts(member, f.value, plain))
	}
	return proved
}
