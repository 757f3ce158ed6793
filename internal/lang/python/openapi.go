package python

import (
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/lazyregexp"
)

// This file finds the handlers that only an OpenAPI description names, as Connexion reads it.

// An operation is one method of one path in a description.
type operation struct {
	ID         string `yaml:"operationId"`
	Controller string `yaml:"x-openapi-router-controller"`
	// SwaggerController is Swagger 2's name for Controller.
	SwaggerController string `yaml:"x-swagger-router-controller"`
	Parameters        []operationParameter
	Security          []any

	path, module string
}

// An operationParameter has its constraints in a schema or, in Swagger 2, beside its name.
type operationParameter struct {
	Name   string
	Own    valueSchema `yaml:",inline"`
	Schema valueSchema
}

type valueSchema struct {
	Type    any
	Pattern string
	Enum    []any
}

func (s valueSchema) admitsFreeText() bool {
	isNumber := s.Type == "integer" || s.Type == "number" || s.Type == "boolean"
	return !isNumber && len(s.Enum) == 0 && !wordPattern.MatchString(s.Pattern)
}

// checkedParameters names the parameters that hold no free text once validated.
func (o *operation) checkedParameters() []string {
	checked := []string{"user", "token_info"} // what the security scheme found
	for _, p := range o.Parameters {
		if !p.Own.admitsFreeText() || !p.Schema.admitsFreeText() {
			checked = append(checked, p.Name)
		} else if p.Name == "user" {
			checked = slices.DeleteFunc(checked, func(name string) bool { return name == p.Name })
		}
	}
	return checked
}

type pathItem struct {
	Get, Post, Put, Patch, Delete *operation
	Parameters                    []operationParameter
}

// operations holds a project's operations by the name of their function.
type operations map[string][]*operation

type operationsKey struct{}

var descriptionPath = lazyregexp.New(`(?i)(swagger|spec|api)[^/]*(/[^/]+)?\.(ya?ml|json)$`)

func operationsOf(project lang.Project) operations {
	if project == nil {
		return nil
	}
	return project.Once(operationsKey{}, func() any {
		found := operations{}
		for _, file := range project.Paths() {
			if strings.HasSuffix(file, ".py") || !descriptionPath.MatchString(file) {
				continue
			}
			if text, err := project.Read(file); err == nil && namesFunction.MatchString(text) {
				found.read(text)
			}
		}
		return found
	}).(operations)
}

// namesFunction tells a description that routes to code from the far more common one that only documents.
var namesFunction = lazyregexp.New(`operationId"?: *["']?\w+\.|-router-controller`)

func (found operations) read(text string) {
	var description struct {
		Paths    map[string]pathItem
		Security []any
	}
	// The file was only guessed to be a description, so whatever part of it fits is used.
	_ = yaml.Unmarshal([]byte(text), &description)
	for _, path := range slices.Sorted(maps.Keys(description.Paths)) {
		item := description.Paths[path]
		for _, o := range []*operation{item.Get, item.Post, item.Put, item.Patch, item.Delete} {
			if o == nil {
				continue
			}
			o.path, o.Parameters = path, slices.Concat(item.Parameters, o.Parameters)
			if o.Security == nil {
				o.Security = description.Security
			}
			target := joinNames(o.Controller+o.SwaggerController, o.ID)
			name := lastSegment(target)
			o.module = strings.TrimSuffix(target, "."+name)
			found[name] = append(found[name], o)
		}
	}
}

// operationNamed returns the operation that a top-level function of this file handles, or nil.
func (l *lowerer) operationNamed(function string) *operation {
	for _, o := range l.operations[function] {
		// A scan that starts inside the package lacks the module's leading names.
		own := strings.TrimPrefix(l.File.Module, projectRoot)
		if l.scope.kind == moduleScope && (strings.HasSuffix(own, "."+o.module) || own != "" && strings.HasSuffix(o.module, own)) {
			return o
		}
	}
	return nil
}

// operationAnnotations presents an operation as the decorators that another framework would have.
func (l *lowerer) operationAnnotations(o *operation, span ir.Span) []ir.Annotation {
	route := ir.Annotation{Name: l.NameOf(ir.Global{Name: "connexion.operation"}), Args: []ir.Arg{{Value: l.String(o.path)}}, Span: span}
	if len(o.Security) == 0 {
		return []ir.Annotation{route}
	}
	return []ir.Annotation{route, {Name: l.NameOf(ir.Global{Name: "connexion.requires_authentication"}), Span: span}}
}
