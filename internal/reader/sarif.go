package reader

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"assay/internal/finding"
)

var sarifFormat = format{name: "sarif", list: "runs", read: readSARIF}

const suppressedInSource = "suppressed in the source"

// A sarifRun may list its results before the rules and artifacts that they
// refer to. So each result is first cut down to a draft, and resolved at the end.
type sarifRun struct {
	Tool        *sarifTool               `json:"tool"`
	Results     stream[sarifResult]      `json:"results"`
	Invocations []sarifInvocation        `json:"invocations"`
	Bases       map[string]sarifArtifact `json:"originalUriBaseIds"`
	Artifacts   []struct {
		Location sarifArtifact `json:"location"`
	} `json:"artifacts"`
	Taxonomies []sarifComponent `json:"taxonomies"`
	Properties struct {
		Metrics jsontext.Value `json:"metrics"`
	} `json:"properties"`

	drafts  pile[draft]
	classes table[resultClass]
	files   table[sarifArtifact]
	texts   pool
	// notProblems counts the results whose kind asserts no problem.
	notProblems int
}

type sarifResult struct {
	RuleID    string             `json:"ruleId"`
	RuleIndex index              `json:"ruleIndex"`
	Rule      sarifReference     `json:"rule"`
	Kind      string             `json:"kind"`
	Level     string             `json:"level"`
	Baseline  string             `json:"baselineState"`
	Message   sarifMessage       `json:"message"`
	Locations []sarifLocation    `json:"locations"`
	Related   []sarifLocation    `json:"relatedLocations"`
	Target    sarifArtifact      `json:"analysisTarget"`
	Taxa      []sarifReference   `json:"taxa"`
	Silenced  []sarifSuppression `json:"suppressions"`
	CodeFlows []struct {
		ThreadFlows []struct {
			Locations []struct {
				Location sarifLocation `json:"location"`
			} `json:"locations"`
		} `json:"threadFlows"`
	} `json:"codeFlows"`
	Properties sarifProperties `json:"properties"`
}

type sarifMessage struct {
	Text      string `json:"text"`
	Markdown  string `json:"markdown"`
	ID        string `json:"id"`
	Arguments words  `json:"arguments"`
}

type sarifSuppression struct {
	Kind          string `json:"kind"`
	Status        string `json:"status"`
	Justification string `json:"justification"`
}

// A draft is a result whose rule and file are not yet looked up.
type draft struct {
	class   int32
	place   place
	message string
	rare    *rareParts
}

// rareParts holds what most results lack.
type rareParts struct {
	// last is the last of several locations.
	last, builtAt *place
	suppressed    string
	message       *sarifMessage
}

func readSARIF(input io.Reader) (*Report, error) {
	var document struct {
		Version string           `json:"version"`
		Runs    stream[sarifRun] `json:"runs"`
	}
	report := &Report{}
	runs := 0
	document.Runs.visit = func(run *sarifRun) error {
		runs++
		return run.addTo(report)
	}
	if err := decode(input, &document); err != nil {
		return nil, err
	}
	if document.Version != "" && !strings.HasPrefix(document.Version, "2.") {
		return nil, fmt.Errorf("SARIF version %q is not supported: 2.1.0 is", document.Version)
	}
	if runs == 0 {
		return nil, failedRun("the report holds no run")
	}
	return report, checkOpenedAny(report)
}

func (run *sarifRun) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	type plainRun sarifRun
	run.texts = pool{}
	run.Results.visit = run.draft
	return json.UnmarshalDecode(decoder, (*plainRun)(run))
}

func (run *sarifRun) draft(result *sarifResult) error {
	if result.Baseline == "absent" {
		return nil
	}
	if result.Kind != "" && !strings.EqualFold(result.Kind, "fail") {
		run.notProblems++
		return nil
	}
	d := draft{class: run.classes.id(result.class()), message: run.texts.share(cmp.Or(result.Message.Text, result.Message.Markdown))}
	rare := rareParts{suppressed: suppression(result.Silenced)}
	d.place = run.firstPlace(result)
	if count := len(result.Locations); count > 1 {
		rare.last = new(run.place(&result.Locations[count-1]))
	}
	for i := range result.Related {
		if result.Related[i].Message.Text == builtAtNote {
			rare.builtAt = new(run.place(&result.Related[i]))
		}
	}
	textIsInRule := d.message == "" && result.Message.ID != ""
	hasPlaceholders := len(result.Message.Arguments) > 0 && strings.Contains(d.message, "{0}")
	if textIsInRule || hasPlaceholders {
		rare.message = new(result.Message)
	}
	if rare != (rareParts{}) {
		d.rare = new(rare)
	}
	run.drafts.add(d)
	return nil
}

// builtAtNote marks, in assay's own SARIF, the related location that builds the dangerous value.
const builtAtNote = "The value is built here."

// firstPlace falls back on the end of the flow, which is all that Checkmarx gives.
func (run *sarifRun) firstPlace(result *sarifResult) place {
	for i := range result.Locations {
		if result.Locations[i].Physical.Artifact != (sarifArtifact{}) {
			return run.place(&result.Locations[i])
		}
	}
	for _, flow := range result.CodeFlows {
		for _, thread := range flow.ThreadFlows {
			if count := len(thread.Locations); count > 0 {
				return run.place(&thread.Locations[count-1].Location)
			}
		}
	}
	return place{file: run.files.id(result.Target)}
}

// suppression is why a result is silenced, or "". One that is rejected or still under review leaves it live.
func suppression(suppressions []sarifSuppression) string {
	reason := ""
	for _, s := range suppressions {
		switch {
		case s.Status != "" && s.Status != "accepted":
			return ""
		case s.Kind == "inSource":
			reason = cmp.Or(reason, strings.TrimSpace(s.Justification), suppressedInSource)
		default:
			reason = cmp.Or(reason, strings.TrimSpace(s.Justification), "suppressed")
		}
	}
	return reason
}

func (run *sarifRun) addTo(report *Report) error {
	if run.Tool == nil {
		return errors.New(`the run has no "tool", so this is not SARIF (a run file of assay's is read by "assay report")`)
	}
	driver := &run.Tool.Driver
	if report.Tool == "" {
		report.Tool, report.Version = driver.Name, cmp.Or(driver.SemanticVersion, driver.Version)
	}
	if err := run.checkInvocations(report); err != nil {
		return err
	}
	if !run.Results.present {
		return errNoResults
	}
	var metrics banditMetrics
	if run.isFrom("bandit") && json.Unmarshal(run.Properties.Metrics, &metrics, lenient) == nil && metrics != nil {
		report.Scanned = append(metrics.files(), report.Scanned...)
	}
	run.resolve(report)
	if run.notProblems > 0 {
		report.warnf(`%d results are not counted, as their kind is not "fail"`, run.notProblems)
	}
	return nil
}

func (run *sarifRun) isFrom(tools ...string) bool {
	name := strings.ToLower(run.Tool.Driver.Name)
	return slices.ContainsFunc(tools, func(tool string) bool { return strings.HasPrefix(name, tool) })
}

func (run *sarifRun) resolve(report *Report) {
	rules := newRuleBook(run)
	classes := make([]resolvedClass, len(run.classes.items))
	for i, class := range run.classes.items {
		classes[i] = rules.resolve(class)
	}
	paths := make([]string, len(run.files.items))
	for i, file := range run.files.items {
		paths[i] = run.path(file)
	}
	wrongIndexes := 0
	report.Findings = slices.Grow(report.Findings, run.drafts.count)
	for _, chunk := range run.drafts.chunks {
		for _, d := range chunk {
			class := &classes[d.class]
			f := finding.Finding{
				Rule: class.id, CWEs: class.cwes, Severity: class.severity, Message: d.message, Location: d.place.location(paths),
			}
			if d.rare != nil {
				run.addRareParts(&f, d.rare, class, paths)
			}
			if class.wrongIndex {
				wrongIndexes++
			}
			report.Findings = append(report.Findings, f)
		}
	}
	if wrongIndexes > 0 {
		report.warnf("the rule index of %d results does not lead to the rule that they name; the name was trusted", wrongIndexes)
	}
}

func (run *sarifRun) addRareParts(f *finding.Finding, rare *rareParts, class *resolvedClass, paths []string) {
	f.Suppressed = rare.suppressed
	// cppcheck lists the main location last.
	if rare.last != nil && run.isFrom("cppcheck") {
		f.Location = rare.last.location(paths)
	}
	if rare.builtAt != nil {
		f.BuiltAt = new(rare.builtAt.location(paths))
	}
	if rare.message != nil {
		f.Message = fillIn(cmp.Or(f.Message, class.template(rare.message.ID)), rare.message.Arguments)
	}
}

func fillIn(template string, arguments []string) string {
	// A hostile report could otherwise multiply a long argument by many placeholders.
	const mostPlaceholders = 16
	if strings.Count(template, "{") > mostPlaceholders {
		return template
	}
	var pairs []string
	for i, argument := range arguments {
		pairs = append(pairs, "{"+strconv.Itoa(i)+"}", argument)
	}
	return strings.NewReplacer(pairs...).Replace(template)
}

// An index is a position in a SARIF array. It is stored plus one, since absent is not 0.
type index int32

func (i *index) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	value, err := decoder.ReadValue()
	if number, invalid := strconv.ParseInt(string(value), 10, 31); invalid == nil && number >= 0 {
		*i = index(number + 1)
	}
	return err
}

// at returns the indexed element, or nil.
func at[T any](list []T, i index) *T {
	if i < 1 || int(i) > len(list) {
		return nil
	}
	return &list[i-1]
}
