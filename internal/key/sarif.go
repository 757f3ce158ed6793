package key

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
)

// sarifFormat is truth.sarif: each result names its CWEs as the rule, and is of kind fail or pass.
var sarifFormat = &Format{
	Name:     "truth.sarif",
	Policy:   "strict",
	pattern:  "truth.sarif",
	marks:    []string{"runs"},
	parse:    parseSARIF,
	detached: true,
}

type truthResult struct {
	Kind      scalar `json:"kind"`
	RuleID    scalar `json:"ruleId"`
	Locations []struct {
		Physical struct {
			Artifact struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region struct {
				Start scalar `json:"startLine"`
				End   scalar `json:"endLine"`
				Char  scalar `json:"charOffset"`
				Byte  scalar `json:"byteOffset"`
			} `json:"region"`
		} `json:"physicalLocation"`
	} `json:"locations"`
}

func parseSARIF(text string, target *Target) ([]Label, error) {
	var truth struct {
		Runs []struct {
			Results []truthResult `json:"results"`
		} `json:"runs"`
	}
	if err := decodeJSON(text, &truth); err != nil {
		return nil, err
	}
	var results []truthResult
	for _, run := range truth.Runs {
		results = append(results, run.Results...)
	}
	return labelsOf(target, "results", results, (*truthResult).label)
}

func (r *truthResult) label() (Label, error) {
	kind := cmp.Or(r.Kind.word(), "fail")
	if kind != "fail" && kind != "pass" {
		return Label{}, fmt.Errorf(`unknown kind %q: it must be "fail" or "pass"`, r.Kind)
	}
	if len(r.Locations) == 0 {
		return Label{}, errors.New(`"locations" is missing`)
	}
	place := r.Locations[0].Physical
	if region := place.Region; region.Start == "" && region.Char+region.Byte != "" {
		return Label{}, errors.New(`"startLine" is missing: a region given by offsets alone would cover the whole file`)
	}
	uri, err := url.PathUnescape(place.Artifact.URI)
	if err != nil {
		uri = place.Artifact.URI // a bare % is part of the name
	}
	path, pathErr := scalar(uri).path("uri")
	line, endLine, lineErr := lineRange(place.Region.Start, place.Region.End, "startLine", "endLine")
	cwes, cweErr := r.RuleID.cwes("ruleId")
	return Label{Path: path, Line: line, EndLine: endLine, CWEs: cwes, Flawed: kind == "fail"},
		cmp.Or(pathErr, lineErr, cweErr)
}
