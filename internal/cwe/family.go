package cwe

import "slices"

// A Family is a set of CWEs that keys and scanners use for one and the same flaw.
type Family struct {
	Name string
	// Head is the most general member, and Below holds descendants of it in MITRE's research view.
	Head  int
	Below []int
	// Beside holds members by usage, which MITRE files elsewhere.
	Beside []int
}

// Members lists the whole family.
func (f Family) Members() []int { return slices.Concat([]int{f.Head}, f.Below, f.Beside) }

// Families is the built-in table. It is explicit because ancestry over-credits:
// use after free descends from buffer overflow, and a hard-coded password from
// weak randomness. A CWE may be in several families without joining them.
var Families = []Family{
	{"path traversal", 22, []int{23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40}, nil},
	{"command injection", 77, []int{78, 88}, nil},
	{"cross-site scripting", 79, []int{80, 81, 83, 84, 85, 86, 87}, nil},
	{"XPath injection", 91, []int{643, 652}, nil},
	{"header injection", 93, []int{113}, nil},
	{"code injection", 94, []int{95, 96}, nil},
	{"template injection", 94, []int{1336}, []int{917}},
	{"out-of-bounds write", 119, []int{120, 121, 122, 123, 124, 786, 787, 788, 805, 806}, nil},
	{"out-of-bounds read", 119, []int{125, 126, 127, 786, 788, 805}, nil},
	{"integer overflow", 190, []int{680}, []int{191}},
	{"error details exposed", 209, []int{210, 211, 550}, nil},
	{"password stored in plain text", 256, nil, []int{257, 312}},
	{"certificate validation", 295, []int{296, 297, 298, 299, 599}, nil},
	{"missing authentication", 287, []int{306}, nil},
	{"missing authorization", 285, []int{639, 862, 863}, nil},
	{"weak cryptography", 327, []int{328, 759, 760, 780, 916, 1240}, []int{326}},
	{"weak randomness", 330, []int{331, 335, 336, 337, 338, 340, 1241}, nil},
	{"cross-origin policy", 942, nil, []int{346}},
	{"memory leak", 772, []int{401}, nil},
	{"null dereference", 476, nil, []int{690}},
	{"debug mode", 489, []int{11}, []int{215}},
	{"XML entities", 611, nil, []int{776, 827}},
	{"invalid free", 763, []int{761, 762, 590}, nil},
	{"hard-coded credentials", 798, []int{259, 321}, nil},
	{"use after free", 825, []int{416}, []int{672}},
	{"double free", 825, []int{415}, []int{1341}},
	{"query injection", 943, []int{89, 564}, nil},
	{"regular expression denial of service", 1333, nil, []int{400}},
}

// A Table says which CWEs share a family.
type Table struct{ kin map[[2]int]bool }

// NewTable holds the built-in families and any extra ones.
func NewTable(extra ...[]int) *Table {
	table := &Table{kin: map[[2]int]bool{}}
	for _, family := range Families {
		table.add(family.Members())
	}
	for _, members := range extra {
		table.add(members)
	}
	return table
}

func (t *Table) add(members []int) {
	for _, a := range members {
		for _, b := range members {
			t.kin[[2]int{a, b}] = true
		}
	}
}

// Related reports whether two CWEs are equal or in one family.
func (t *Table) Related(a, b int) bool { return a == b || t.kin[[2]int{a, b}] }
