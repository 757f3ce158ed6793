package reader

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"assay/internal/finding"
)

type sarifTool struct {
	Driver     sarifComponent   `json:"driver"`
	Extensions []sarifComponent `json:"extensions"`
}

type sarifComponent struct {
	Name            string      `json:"name"`
	GUID            string      `json:"guid"`
	Version         string      `json:"version"`
	SemanticVersion string      `json:"semanticVersion"`
	Rules           []sarifRule `json:"rules"`
	Taxa            []sarifRule `json:"taxa"`
}

type sarifRule struct {
	ID            string                  `json:"id"`
	Default       sarifConfiguration      `json:"defaultConfiguration"`
	Properties    sarifProperties         `json:"properties"`
	Messages      map[string]sarifMessage `json:"messageStrings"`
	Relationships []struct {
		Target sarifReference `json:"target"`
		Kinds  []string       `json:"kinds"`
	} `json:"relationships"`
}

type sarifConfiguration struct {
	Level string `json:"level"`
}

type sarifProperties struct {
	Tags  words `json:"tags"`
	CWE   words `json:"cwe"`
	CWEs  words `json:"cwes"`
	Upper words `json:"CWE"`
	Score words `json:"security-severity"`
}

func (p *sarifProperties) cwes() []int {
	return appendTaggedCWEs(appendCWEs(nil, slices.Concat(p.CWE, p.CWEs, p.Upper)), p.Tags)
}

// A sarifReference points to a rule or a taxon.
type sarifReference struct {
	ID        string `json:"id"`
	Index     index  `json:"index"`
	Component struct {
		Name  string `json:"name"`
		GUID  string `json:"guid"`
		Index index  `json:"index"`
	} `json:"toolComponent"`
}

// A resultClass is all that decides a result's rule, CWEs and severity. A report has few.
type resultClass struct {
	rule         sarifReference
	level, score string
	// cwes and tags are the result's own, one to a line.
	cwes, tags string
	taxa       *taxonList
}

// A taxonList stands in for a slice, which cannot be part of a map's key.
type taxonList struct{ references []sarifReference }

func (r *sarifResult) class() resultClass {
	own := &r.Properties
	class := resultClass{
		rule: r.Rule, level: r.Level, score: own.Score.first(),
		cwes: strings.Join(slices.Concat(own.CWE, own.CWEs, own.Upper), "\n"), tags: strings.Join(own.Tags, "\n"),
	}
	class.rule.ID, class.rule.Index = cmp.Or(r.RuleID, r.Rule.ID), cmp.Or(r.RuleIndex, r.Rule.Index)
	for _, taxon := range r.Taxa {
		if taxon.ID != "" && isCWETaxonomy(taxon.Component.Name) {
			class.cwes += "\n" + taxon.ID
		} else {
			class.taxa = &taxonList{r.Taxa}
		}
	}
	return class
}

func isCWETaxonomy(name string) bool { return strings.HasPrefix(strings.ToUpper(name), "CWE") }

type resolvedClass struct {
	id         string
	rule       *sarifRule
	cwes       []int
	severity   finding.Severity
	wrongIndex bool
}

func (c *resolvedClass) template(id string) string { return c.rule.Messages[id].Text }

// A ruleBook looks up the rules of one run.
type ruleBook struct {
	run *sarifRun
	// byID holds each component's rules, and under nil those of all.
	byID map[*sarifComponent]map[string]*sarifRule
	// levels holds the levels that an invocation set.
	levels map[*sarifRule]string
}

func newRuleBook(run *sarifRun) *ruleBook {
	book := &ruleBook{run: run, byID: map[*sarifComponent]map[string]*sarifRule{nil: {}}, levels: map[*sarifRule]string{}}
	book.index(&run.Tool.Driver)
	for i := range run.Tool.Extensions {
		book.index(&run.Tool.Extensions[i])
	}
	for _, invocation := range run.Invocations {
		for _, override := range invocation.Overrides {
			if rule, _ := book.find(override.Descriptor); rule != nil {
				book.levels[rule] = override.Configuration.Level
			}
		}
	}
	return book
}

func (b *ruleBook) index(component *sarifComponent) {
	own := map[string]*sarifRule{}
	b.byID[component] = own
	for i := range component.Rules {
		rule := &component.Rules[i]
		own[rule.ID] = cmp.Or(own[rule.ID], rule)
		b.byID[nil][rule.ID] = cmp.Or(b.byID[nil][rule.ID], rule)
	}
}

// component returns the one among components to which a reference points, or nil.
func (r *sarifReference) component(components []sarifComponent) *sarifComponent {
	if indexed := at(components, r.Component.Index); indexed != nil {
		return indexed
	}
	for i := range components {
		c := &components[i]
		sameGUID := c.GUID != "" && strings.EqualFold(c.GUID, r.Component.GUID)
		sameName := c.Name != "" && c.Name == r.Component.Name
		if sameGUID || sameName {
			return c
		}
	}
	return nil
}

// find accepts an index only where the id agrees with it.
func (b *ruleBook) find(reference sarifReference) (rule *sarifRule, wrongIndex bool) {
	component := cmp.Or(reference.component(b.run.Tool.Extensions), &b.run.Tool.Driver)
	id, parent := reference.ID, reference.ID
	if slash := strings.LastIndexByte(id, '/'); slash > 0 {
		parent = id[:slash]
	}
	indexed := at(component.Rules, reference.Index)
	if id == "" || indexed != nil && indexed.ID == id {
		return indexed, false
	}
	rule = cmp.Or(b.byID[component][id], b.byID[nil][id], b.byID[component][parent], b.byID[nil][parent])
	return rule, reference.Index != 0 && (rule != indexed || rule == nil)
}

func (b *ruleBook) resolve(class resultClass) resolvedClass {
	rule, wrongIndex := b.find(class.rule)
	rule = cmp.Or(rule, &sarifRule{})
	resolved := resolvedClass{id: cmp.Or(class.rule.ID, rule.ID), rule: rule, wrongIndex: wrongIndex}

	cwes := appendTaggedCWEs(appendCWEs(nil, strings.Split(class.cwes, "\n")), strings.Split(class.tags, "\n"))
	if class.taxa != nil {
		for _, taxon := range class.taxa.references {
			cwes = b.appendTaxon(cwes, taxon)
		}
	}
	for _, cwe := range rule.Properties.cwes() {
		cwes = appendCWE(cwes, strconv.Itoa(cwe))
	}
	for _, relationship := range rule.Relationships {
		if !slices.Contains(relationship.Kinds, "disjoint") && !slices.ContainsFunc(relationship.Kinds, isOrdering) {
			cwes = b.appendTaxon(cwes, relationship.Target)
		}
	}
	if len(cwes) == 0 {
		cwes = appendTaggedCWEs(nil, []string{resolved.id})
	}
	resolved.cwes = slices.Clip(cwes)

	level := cmp.Or(class.level, b.levels[rule], rule.Default.Level, "warning")
	resolved.severity = cmp.Or(severityScored(cmp.Or(class.score, rule.Properties.Score.first())), severityNamed(level))
	return resolved
}

// isOrdering is true of canFollow, willPrecede and the like, which do not classify a rule.
func isOrdering(kind string) bool {
	return strings.HasSuffix(kind, "Follow") || strings.HasSuffix(kind, "Precede")
}

func (b *ruleBook) appendTaxon(cwes []int, reference sarifReference) []int {
	id, name := reference.ID, reference.Component.Name
	if taxonomy := reference.component(b.run.Taxonomies); taxonomy != nil {
		name = cmp.Or(name, taxonomy.Name)
		if taxon := at(taxonomy.Taxa, reference.Index); id == "" && taxon != nil {
			id = taxon.ID
		}
	}
	if isCWETaxonomy(name) {
		return appendCWEs(cwes, []string{id})
	}
	return appendTaggedCWEs(cwes, []string{id})
}

// severityScored reads GitHub's security-severity, which tools give as a number or a word.
func severityScored(text string) finding.Severity {
	score, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil:
		return severityNamed(text)
	case score >= 9:
		return finding.Critical
	case score >= 7:
		return finding.High
	case score >= 4:
		return finding.Medium
	case score > 0:
		return finding.Low
	}
	return ""
}
