package cwe

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestParseList(t *testing.T) {
	for text, want := range map[string][]int{
		"CWE-89": {89}, " cwe-089 ": {89}, "89": {89}, "89.0": {89}, "CWE 89": {89}, "CWE_89": {89}, "CWE89": {89}, "CWE–89": {89},
		"CWE-95+CWE-79": {95, 79}, "20, 22": {20, 22}, "CWE-20 CWE-22": {20, 22}, "CWE-89;CWE-89": {89},
		"CWE-98: Include/Require, in PHP": {98},
		"":                                nil, "CWE-": nil, "CWE-0": nil, "sqli": nil, "CWE-89x": nil, "-89": nil, "8.9": nil, "CVE-2020-1": nil,
	} {
		got, err := ParseList(text)
		if !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("ParseList(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestRelated(t *testing.T) {
	table := NewTable()
	for _, pair := range [][2]int{{95, 94}, {78, 77}, {338, 330}, {120, 787}, {121, 122}, {328, 327}, {91, 643}, {23, 22}, {9999, 9999}} {
		if !table.Related(pair[0], pair[1]) || !table.Related(pair[1], pair[0]) {
			t.Errorf("%v should be related", pair)
		}
	}
	for _, pair := range [][2]int{{416, 119}, {416, 415}, {125, 787}, {798, 330}, {79, 89}, {78, 95}, {73, 22}, {614, 1004}, {74, 89}} {
		if table.Related(pair[0], pair[1]) {
			t.Errorf("%v should not be related", pair)
		}
	}
	if extended := NewTable([]int{73, 22}); !extended.Related(22, 73) || extended.Related(23, 73) {
		t.Error("an extra family should join its own members and no others")
	}
}

func TestFamiliesAgreeWithMITRE(t *testing.T) {
	data, err := os.ReadFile("../../../shared/data/cwe.tsv")
	if err != nil {
		t.Skip("MITRE's table is not in ../shared/data")
	}
	parents := map[int][]int{}
	for line := range strings.Lines(string(data)) {
		cells := strings.Split(strings.TrimRight(line, "\n"), "\t")
		if id, err := strconv.Atoi(cells[0]); err == nil {
			parents[id], _ = ParseList(cells[3])
		}
	}
	var descends func(id, from int) bool
	descends = func(id, from int) bool {
		return slices.ContainsFunc(parents[id], func(parent int) bool { return parent == from || descends(parent, from) })
	}
	for _, family := range Families {
		for _, id := range family.Members() {
			if len(parents[id]) == 0 {
				t.Errorf("%s: CWE-%d is unknown, deprecated or a pillar", family.Name, id)
			} else if descends(id, family.Head) != slices.Contains(family.Below, id) {
				t.Errorf("%s: CWE-%d is on the wrong side of CWE-%d", family.Name, id, family.Head)
			}
		}
	}
}
