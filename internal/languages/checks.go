package languages

import (
	_ "embed"

	"go.yaml.in/yaml/v3"

	"assay/internal/hardcoded"
	"assay/internal/lang"
	"assay/internal/lang/template"
	"assay/internal/routeauth"
)

// Checks returns the analyses that look at a whole project, whatever its
// languages. They run after data flow, in this order.
func Checks() []lang.Checker {
	return []lang.Checker{hardcoded.New(), routeauth.New(), template.Untraced()}
}

//go:embed examples.yaml
var checkExamples []byte

// CheckExamples returns the examples for the rules of Checks, by rule and then by language.
func CheckExamples() (examples map[string]map[string]lang.Example, err error) {
	err = yaml.Unmarshal(checkExamples, &examples)
	return examples, err
}
