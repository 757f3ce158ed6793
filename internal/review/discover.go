package review

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/model"
)

const discoverTask = `You read one request handler of a web application for flaws in access control and logic.

` + aboutData + `

Report only these rules, only for the handler named in the data, and only where the lines shown establish the flaw. Decorators, middleware and helpers may do the checking, and some handlers are public by design. Most handlers have no flaw.
%s
Reply with one JSON object and nothing else. Each entry cites the numbered line that does the unchecked thing, and the list may be empty.
{"findings": [{"file": "<path>", "line": <number>, "reason": "<one or two sentences>", "rule": "<rule>"}]}`

// discoverable names the rules that a model may raise.
var discoverable = []string{
	"missing-authentication", "missing-authorization", "foreign-object-access", "trusted-client-value", "private-data-returned",
}

// maxRoutes is how many of a handler's routes are described.
const maxRoutes = 4

// A Discovery is what a model made of some handlers.
type Discovery struct {
	// Findings is new: it repeats none that was known.
	Findings []finding.Finding
	// Handlers counts all that were put to the model, and Unread those with no usable answer.
	Handlers int
	Unread   []Unread
	// Discarded counts the claims with no real line, rule or reason.
	Discarded int
}

// An Unread handler is one on which the model's silence means nothing.
type Unread struct {
	At     finding.Location
	Reason string
}

// A reading is the answer on one handler.
type reading struct {
	findings  []finding.Finding
	discarded int
	err       error
}

// Discover has the model read each handler. A flaw that is among known is not reported again.
func (r *Reviewer) Discover(ctx context.Context, code *Code, handlers []Handler, known []finding.Finding) Discovery {
	var rules []*model.Rule
	for _, id := range discoverable {
		rules = append(rules, code.scan.Rules.Get(id))
	}
	readings := make([]reading, len(handlers))
	r.each("Reading handlers", len(handlers), func(i int) {
		compose := func(room int) (question, error) { return discoverQuestion(code, handlers[i], rules, room) }
		err := r.ask(ctx, compose, func(answer string, shown *excerpt) error {
			readings[i] = readClaims(answer, shown, rules)
			return readings[i].err
		})
		if err != nil {
			readings[i] = reading{err: err}
		}
	})
	return gather(handlers, readings, known)
}

// gather joins the readings of handlers, less each finding whose weakness is known in that handler or on that line.
func gather(handlers []Handler, readings []reading, known []finding.Finding) Discovery {
	byCWE := map[int][]finding.Location{}
	remember := func(f finding.Finding) {
		for _, id := range f.CWEs {
			byCWE[id] = append(byCWE[id], f.Location)
		}
	}
	for _, f := range known {
		remember(f)
	}
	discovery := Discovery{Handlers: len(handlers)}
	for i, reading := range readings {
		if reading.err != nil {
			discovery.Unread = append(discovery.Unread, Unread{handlers[i].At, reading.err.Error()})
		}
		discovery.Discarded += reading.discarded
		for _, f := range reading.findings {
			same := func(at finding.Location) bool { return handlers[i].covers(at) || start(at) == start(f.Location) }
			if !slices.ContainsFunc(byCWE[f.CWEs[0]], same) {
				discovery.Findings = append(discovery.Findings, f)
				remember(f)
			}
		}
	}
	return discovery
}

func discoverQuestion(code *Code, handler Handler, rules []*model.Rule, room int) (question, error) {
	var ids []string
	var list strings.Builder
	for _, rule := range rules {
		ids = append(ids, rule.ID)
		fmt.Fprintf(&list, "- %q: %s\n", rule.ID, rule.Why)
	}
	task := fmt.Sprintf(discoverTask, &list)
	facts := fact("Handler", fmt.Sprintf("%s-%d", start(handler.At), handler.At.EndLine))
	routes := handler.routes[:min(len(handler.routes), maxRoutes)]
	for _, route := range routes {
		facts += fact("Route", fmt.Sprintf("%s by %s at %s", route.Pattern, route.Registrar, start(route.At)))
		facts += fact("Wrapped by", strings.Join(route.Wrappers, ", "))
	}

	// On part of a handler, a check would seem missing that is only not shown.
	shown := newExcerpt(code, room-len(task)-envelopeSize-len(facts))
	if !shown.addBetween(handler.At.Path, handler.At.Line, handler.At.EndLine) || len(shown.paths) == 0 {
		return question{}, errNoRoom
	}
	for _, route := range routes {
		shown.add(route.At)
	}
	for _, callee := range code.callees(handler) {
		shown.add(callee)
	}
	// The function that registers a route may also install its middleware.
	for _, route := range routes {
		if _, inFunction := code.enclosing(route.At); inFunction {
			shown.addAround([]finding.Location{route.At})
		}
	}
	shown.addTopLevel()
	shown.addHelpers()

	return newQuestion(task, facts, shown, record(object{"findings": listOf(record(object{
		"file": oneOf(shown.paths...), "line": lineNumber, "reason": prose, "rule": oneOf(ids...),
	}))}))
}

func readClaims(answer string, shown *excerpt, rules []*model.Rule) reading {
	var reply struct {
		Findings []struct {
			File, Reason, Rule string
			Line               int
		}
	}
	if err := decode(answer, &reply); err != nil {
		return reading{err: err}
	}
	if reply.Findings == nil {
		return reading{err: errors.New("the reply has no list of findings")}
	}
	var read reading
	for _, claim := range reply.Findings {
		at, err := shown.locate(citation{claim.File, claim.Line})
		i := slices.IndexFunc(rules, func(rule *model.Rule) bool { return strings.EqualFold(rule.ID, claim.Rule) })
		reason := tidyReason(claim.Reason)
		if err != nil || i < 0 || reason == "" {
			read.discarded++
			continue
		}
		read.findings = append(read.findings, finding.Finding{
			Rule: rules[i].ID, CWEs: rules[i].CWE, Severity: rules[i].Severity, Location: at, Evidence: finding.Model,
			Message: rules[i].Title + ": the model says: " + reason,
		})
	}
	return read
}
