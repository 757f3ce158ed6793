package review

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"assay/internal/cwe"
	"assay/internal/finding"
)

const verifyTask = `You check one finding of a security scanner against the code.

` + aboutData + `

Choose a verdict:
- "confirmed": the code shown has the flaw. A function's parameters may hold an attacker's data unless the code shows otherwise.
- "false_positive": lines shown prove that the flaw cannot occur, as when the value is constant, validated, or escaped for the place where it is used. Doubt is no ground for this verdict.
- "needs_context": the answer depends on code or facts that are not shown.

Reply with one JSON object and nothing else. Cite at least one of the numbered lines.
{"cited_lines": [{"file": "<path>", "line": <number>}], "reason": "<one or two sentences>", "verdict": "<verdict>"}`

const (
	// maxOperationLines is how much of a long operation must be shown.
	maxOperationLines = 10
	// maxSteps is how many steps of a flow are listed: half from each end.
	maxSteps = 12
)

var verdicts = []string{string(finding.Confirmed), string(finding.FalsePositive), string(finding.NeedsContext)}

// Unverified is the review of a finding on which no usable answer came.
func Unverified(why error) *finding.Review {
	return &finding.Review{Verdict: finding.Unverified, Reason: why.Error()}
}

func (r *Reviewer) verify(ctx context.Context, code *Code, f *finding.Finding) (review *finding.Review) {
	compose := func(room int) (question, error) { return verifyQuestion(code, f, room) }
	err := r.ask(ctx, compose, func(answer string, shown *excerpt) (err error) {
		review, err = readVerdict(answer, shown)
		return err
	})
	if err != nil {
		return Unverified(err)
	}
	return review
}

func verifyQuestion(code *Code, f *finding.Finding, room int) (question, error) {
	facts := describeFinding(code, f)
	shown := newExcerpt(code, room-len(verifyTask)-envelopeSize-len(facts))

	operation := f.Location
	operation.EndLine = min(lastLine(operation), operation.Line+maxOperationLines-1)
	if operation.Line == 0 {
		operation = code.whole(operation.Path)
	}
	if !shown.add(operation) {
		return question{}, errNoRoom
	}
	if len(shown.paths) == 0 {
		return question{}, errors.New("there is no code to show at the finding's place")
	}
	anchors := []finding.Location{operation}
	for _, at := range f.Locations()[1:] {
		if shown.addLine(start(*at)) && shown.shows(start(*at)) {
			anchors = append(anchors, *at)
		}
	}
	shown.addAround(anchors)
	shown.addHelpers()
	shown.addTopLevel()

	// The keys' order has a model that is held to the schema give its grounds before its verdict.
	return newQuestion(verifyTask, facts, shown, record(object{
		"cited_lines": listOf(record(object{"file": oneOf(shown.paths...), "line": lineNumber})),
		"reason":      prose,
		"verdict":     oneOf(verdicts...),
	}))
}

func describeFinding(code *Code, f *finding.Finding) string {
	facts := fact("Rule", f.Rule) + fact("Weakness", cwe.Name(f.CWEs...))
	if rule := code.scan.Rules.Get(f.Rule); rule != nil {
		facts += fact("Why it matters", rule.Why) + fact("Usual fix", rule.Fix)
	}
	// A scanner may quote a secret in words that no mask would recognise.
	if !strings.Contains(code.text(f.Location), "***") {
		facts += fact("Message", f.Message)
	}
	facts += fact("At", strings.TrimSuffix(start(f.Location).String(), ":0"))
	// A step outside the tree is of no use to the model, and its path may tell where the tree came from.
	steps := slices.DeleteFunc(slices.Clone(f.Flow), func(step finding.Step) bool { return code.line(start(step.Location)) == "" })
	for i, step := range steps {
		if i < maxSteps/2 || i >= len(steps)-maxSteps/2 {
			facts += fact(fmt.Sprintf("Flow step %d of %d", i+1, len(steps)), start(step.Location).String()+" "+step.Note)
		}
	}
	return facts
}

func readVerdict(answer string, shown *excerpt) (*finding.Review, error) {
	var reply struct {
		Verdict, Reason string
		Cited           []citation `json:"cited_lines"`
	}
	if err := decode(answer, &reply); err != nil {
		return nil, err
	}
	review := &finding.Review{Verdict: finding.Verdict(strings.ToLower(reply.Verdict)), Reason: tidyReason(reply.Reason)}
	switch {
	case !slices.Contains(verdicts, string(review.Verdict)):
		return nil, errors.New("the reply has no known verdict")
	case review.Reason == "":
		return nil, errors.New("the reply gives no reason")
	case len(reply.Cited) == 0 && review.Verdict != finding.NeedsContext:
		return nil, errors.New("the reply cites no line")
	}
	for _, cited := range reply.Cited {
		at, err := shown.locate(cited)
		if err != nil {
			return nil, err
		}
		review.Cited = append(review.Cited, at)
	}
	slices.SortFunc(review.Cited, finding.Location.Compare)
	review.Cited = slices.Compact(review.Cited)
	return review, nil
}
