package java

import (
	"encoding/xml"
	"slices"
	"strings"

	"assay/internal/lang"
)

// anyItem is the step in a placeholder's path from a collection to its items.
const anyItem = "*"

// generatedCondition is the placeholder that MyBatis Generator's classes fill, always with a constant.
const generatedCondition = "${criterion.condition}"

// maxIncludeDepth stops fragments that include each other.
const maxIncludeDepth = 8

// A piece is part of a statement in a mapper file: text, or another statement's id.
type piece struct {
	text, include string
	// filled holds the placeholders that an include sets itself, each followed by "".
	filled []string
}

// A mapperIndex holds statements and fragments by namespace and id.
type mapperIndex map[string][]piece

type mapperStatementsKey struct{}

// mapperStatements returns the SQL in the project's MyBatis XML files, by namespace and id.
func mapperStatements(project lang.Project) map[string]string {
	return project.Once(mapperStatementsKey{}, func() any {
		index := mapperIndex{}
		for _, path := range project.Paths() {
			if !strings.HasSuffix(path, ".xml") {
				continue
			}
			if source, err := project.Read(path); err == nil && strings.Contains(source, "<mapper") {
				index.read(source)
			}
		}
		statements := make(map[string]string, len(index))
		for id := range index {
			budget := maxConstantText
			statements[id] = index.expand(id, 0, &budget)
		}
		return statements
	}).(map[string]string)
}

// expand returns a statement's text with that of the fragments it includes, while the budget of bytes lasts.
func (index mapperIndex) expand(id string, depth int, budget *int) string {
	var text strings.Builder
	for _, p := range index[id] {
		if *budget -= len(p.text) + 1; *budget < 0 {
			break
		}
		text.WriteString(p.text)
		if p.include != "" && depth < maxIncludeDepth {
			text.WriteString(strings.NewReplacer(p.filled...).Replace(index.expand(p.include, depth+1, budget)))
		}
	}
	return text.String()
}

func (index mapperIndex) read(source string) {
	var namespace, id string
	add := func(p piece) { index[id] = append(index[id], p) }
	walkXML(source, func(token xml.Token, open []xml.StartElement, _ int) {
		switch token := token.(type) {
		case xml.CharData:
			if len(open) > 1 && open[1].Name.Local != "resultMap" && open[len(open)-1].Name.Local != "include" {
				add(piece{text: resolveItems(string(token), open)})
			}
		case xml.StartElement:
			switch name := token.Name.Local; {
			case len(open) == 0:
				namespace = attribute(token, "namespace") + "."
			case len(open) == 1:
				id = namespace + attribute(token, "id")
			case name == "include":
				add(piece{include: qualifyID(namespace, attribute(token, "refid"))})
			case name == "property" && open[len(open)-1].Name.Local == "include" && len(index[id]) > 0:
				include := &index[id][len(index[id])-1]
				include.filled = append(include.filled, "${"+attribute(token, "name")+"}", "")
			}
		}
	})
}

func qualifyID(namespace, id string) string {
	if strings.Contains(id, ".") {
		return id
	}
	return namespace + id
}

// resolveItems rewrites placeholders that name the item of an open <foreach> as paths from its collection.
func resolveItems(text string, open []xml.StartElement) string {
	text = strings.ReplaceAll(text, generatedCondition, "")
	for _, loop := range slices.Backward(open) {
		if loop.Name.Local == "foreach" && len(text) < maxConstantText {
			item, items := "${"+attribute(loop, "item"), "${"+attribute(loop, "collection")+"."+anyItem
			text = strings.NewReplacer(item+"}", items+"}", item+".", items+".").Replace(text)
		}
	}
	return text
}
