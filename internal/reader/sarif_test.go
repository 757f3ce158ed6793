package reader

import "testing"

// sarif wraps the members of one run. The results come first, as they do in gosec's reports.
func sarif(results, driver, more string) string {
	return `{"runs":[{"results":[` + results + `],"tool":{"driver":{"name":"t"` + driver + `}` + more + `}}],"version":"2.1.0"}`
}

func located(artifact string) string {
	return `"locations":[{"physicalLocation":{"artifactLocation":{` + artifact + `},"region":{"startLine":3}}}]`
}

var here = located(`"uri":"a.py"`)

const twoRules = `,"rules":[{"id":"A","properties":{"tags":["external/cwe/cwe-022"]},"defaultConfiguration":{"level":"error"}},
	{"id":"B","properties":{"cwe":["CWE-89"]}}]`

// withRun adds members to a run that has one result.
func withRun(result, members string) string {
	return `{"runs":[{"tool":{"driver":{"name":"t"` + twoRules + `}},"results":[` + result + `],` + members + `}]}`
}

func oneRule(rule string) string {
	return sarif(`{"ruleId":"R",`+here+`}`, `,"rules":[{"id":"R",`+rule+`}]`, "")
}

func oneFile(artifact string) string { return sarif(`{"ruleId":"R",`+located(artifact)+`}`, "", "") }

var sarifCases = map[string]readCase{
	"no rules and no results": {sarif("", "", `,"extensions":[]`), ""},
	"absent index is not 0":   {sarif(`{"ruleId":"B",`+here+`}`, twoRules, ""), "B [89] medium a.py:3"},
	"index alone":             {sarif(`{"ruleIndex":0,`+here+`}`, twoRules, ""), "A [22] high a.py:3"},
	"index -1":                {sarif(`{"ruleId":"B","ruleIndex":-1,`+here+`}`, twoRules, ""), "B [89] medium a.py:3"},
	"wrong index": {sarif(`{"ruleId":"B","ruleIndex":0,`+here+`}`, twoRules, ""),
		"B [89] medium a.py:3\nwarning: the rule index of 1 results does not lead to the rule that they name; the name was trusted"},
	"id with a component": {sarif(`{"ruleId":"A/inner","ruleIndex":0,`+here+`}`, twoRules, ""), "A/inner [22] high a.py:3"},
	"no rule at all":      {sarif(`{`+here+`}`, twoRules, ""), " [] medium a.py:3"},
	"extension by index": {sarif(`{"rule":{"index":1,"toolComponent":{"index":1}},`+here+`}`, "", `,"extensions":[{"name":"x"},{"name":"y"`+twoRules+`}]`),
		"B [89] medium a.py:3"},
	"extension by guid": {sarif(`{"rule":{"index":0,"toolComponent":{"guid":"G"}},`+here+`}`, `,"rules":[{"id":"Z"}]`, `,"extensions":[{"guid":"g"`+twoRules+`}]`),
		"A [22] high a.py:3"},
	"extension by search": {sarif(`{"ruleId":"B",`+here+`}`, "", `,"extensions":[{"name":"y"`+twoRules+`}]`), "B [89] medium a.py:3"},

	"CWE in a titled tag":     {oneRule(`"properties":{"tags":["OWASP-A01:2021","CWE-79: Improper, unlike CWE-80","2021"]}`), "R [79] medium a.py:3"},
	"CWE in a tag with colon": {oneRule(`"properties":{"tags":["CWE:614"]}`), "R [614] medium a.py:3"},
	"CWE as a number":         {oneRule(`"properties":{"cwe":89}`), "R [89] medium a.py:3"},
	"CWEs in one string":      {oneRule(`"properties":{"cwe":"cwe-089, CWE-564"}`), "R [89 564] medium a.py:3"},
	"CWE by relationship": {oneRule(`"relationships":[{"target":{"id":"22","toolComponent":{"name":"CWE"}},"kinds":["superset"]},
		{"target":{"id":"7","toolComponent":{"name":"OWASP"}}},{"target":{"id":"CWE-20"},"kinds":["disjoint"]}]`), "R [22] medium a.py:3"},
	"CWE on the result comes first": {sarif(`{"ruleId":"A","properties":{"cwe":"CWE-23: Relative"},`+here+`}`, twoRules, ""), "A [23 22] high a.py:3"},
	"CWE in taxa":                   {sarif(`{"ruleId":"R","taxa":[{"id":"78","toolComponent":{"name":"CWE"}}],`+here+`}`, "", ""), "R [78] medium a.py:3"},
	"CWE in taxa by index": {withRun(`{"ruleId":"R","taxa":[{"index":1,"toolComponent":{"index":0}}],`+here+`}`,
		`"taxonomies":[{"name":"CWE","taxa":[{"id":"1"},{"id":"502"}]}]`), "R [502] medium a.py:3"},

	"level of the result": {sarif(`{"ruleId":"A","level":"note",`+here+`}`, twoRules, ""), "A [22] low a.py:3"},
	"level of the invocation": {withRun(`{"ruleId":"A",`+here+`}`,
		`"invocations":[{"ruleConfigurationOverrides":[{"descriptor":{"index":0},"configuration":{"level":"note"}}]}]`), "A [22] low a.py:3"},
	"security severity": {oneRule(`"properties":{"security-severity":"9.8"}`), "R [] critical a.py:3"},

	"escapes":             {oneFile(`"uri":"caf%C3%A9%20a+b.py"`), "R [] medium café a+b.py:3"},
	"no escapes":          {oneFile(`"uri":"./100% c#/a?.py"`), "R [] medium 100% c#/a?.py:3"},
	"file URI":            {oneFile(`"uri":"file:///src/a.py"`), "R [] medium /src/a.py:3"},
	"Windows URI":         {oneFile(`"uri":"file:///C:/src/a.py"`), "R [] medium C:/src/a.py:3"},
	"backslashes":         {oneFile(`"uri":"src\\a.py"`), "R [] medium src/a.py:3"},
	"undefined base":      {oneFile(`"uri":"a.py","uriBaseId":"%SRCROOT%"`), "R [] medium a.py:3"},
	"artifact by index":   {withRun(`{`+located(`"index":1`)+`}`, `"artifacts":[{"location":{"uri":"x"}},{"location":{"uri":"y"}}]`), " [] medium y:3"},
	"uri beats its index": {withRun(`{`+located(`"uri":"z","index":0`)+`}`, `"artifacts":[{"location":{"uri":"x"}}]`), " [] medium z:3"},
	"chained bases": {withRun(`{`+located(`"uri":"a.py","uriBaseId":"SRC"`)+`}`,
		`"originalUriBaseIds":{"SRC":{"uri":"src/","uriBaseId":"TOP"},"TOP":{"uri":"file:///my%20work/"}}`), " [] medium /my work/src/a.py:3"},
	"base with no uri": {withRun(`{`+located(`"uri":"a.py","uriBaseId":"SRC"`)+`}`,
		`"originalUriBaseIds":{"SRC":{"uri":"src/","uriBaseId":"TOP"},"TOP":{}}`), " [] medium src/a.py:3"},
	"bases in a loop": {withRun(`{`+located(`"uri":"a.py","uriBaseId":"A"`)+`}`,
		`"originalUriBaseIds":{"A":{"uri":"x/","uriBaseId":"B"},"B":{"uriBaseId":"A"}}`), " [] medium x/a.py:3"},
	"offsets only": {sarif(`{"locations":[{"physicalLocation":{"artifactLocation":{"uri":"a"},"region":{"charOffset":90}}}]}`, "", ""), " [] medium a:0"},
	"no location":  {sarif(`{"ruleId":"R"}`, "", ""), "R [] medium :0"},
	"a flow and no location": {sarif(`{"codeFlows":[{"threadFlows":[{"locations":[
		{"location":{"physicalLocation":{"artifactLocation":{"uri":"source"}}}},
		{"location":{"physicalLocation":{"artifactLocation":{"uri":"sink"},"region":{"startLine":9}}}}]}]}]}`, "", ""), " [] medium sink:9"},

	"kinds and absent results": {sarif(`{"kind":"pass"},{"kind":"review"},{"baselineState":"absent"},{"kind":"fail","baselineState":"new",`+here+`}`, "", ""),
		" [] medium a.py:3\nwarning: 2 results are not counted, as their kind is not \"fail\""},
	"suppressions": {sarif(`{"suppressions":null},{"suppressions":[]},{"suppressions":[{"status":"rejected"}]},{"suppressions":[{"status":"underReview"}]},
		{"suppressions":[{}]},{"suppressions":[{"kind":"external","status":"accepted","justification":"test code"}]}`, "", ""),
		" [] medium :0\n [] medium :0\n [] medium :0\n [] medium :0\n [] medium :0 (suppressed)\n [] medium :0 (test code)"},
	"each run has its own rules": {`{"runs":[{"tool":{"driver":{"name":"t"` + twoRules + `}},"results":[{"ruleIndex":0}]},
		{"tool":{"driver":{"name":"u","rules":[{"id":"C"}]}},"results":[{"ruleIndex":0}]}]}`, "A [22] high :0\nC [] medium :0"},

	"an error in one file": {withRun("", `"invocations":[{"executionSuccessful":true,"toolExecutionNotifications":[
		{"level":"error","message":{"text":"cannot parse"},`+here+`},{"level":"note","message":{"text":"fine"}},
		{"level":"warning","message":{"text":"Syntax error at line b.py:4:\n x"}}]}]`), "skipped a.py: cannot parse\npartial b.py: Syntax error at line b.py:4"},
	"ESLint's parse error": {`{"runs":[{"tool":{"driver":{"name":"ESLint"}},"results":[],"invocations":[{"executionSuccessful":false,
		"toolConfigurationNotifications":[{"level":"error","message":{"text":"Parsing error"},` + here + `}]}]}]}`, "skipped a.py: Parsing error"},
	"ruff's parse error": {`{"runs":[{"tool":{"driver":{"name":"ruff"}},"results":[{"ruleId":"invalid-syntax","message":{"text":"Expected )"},` + here + `}]}]}`,
		"skipped a.py: Expected )"},
	"gosec escapes nothing": {`{"runs":[{"tool":{"driver":{"name":"gosec"}},"results":[{` + located(`"uri":"a%20b.go"`) + `}]}]}`, " [] medium a%20b.go:3"},
}

func TestSARIF(t *testing.T) { runCases(t, sarifCases) }

func TestSARIFMessages(t *testing.T) {
	report := mustRead(t, sarif(`{"ruleId":"R","message":{"id":"m","arguments":["x"]}},{"message":{"text":"{0} and {1}","arguments":["a","b"]}}`,
		`,"rules":[{"id":"R","messageStrings":{"m":{"text":"found {0}"}}}]`, ""))
	if first, second := report.Findings[0].Message, report.Findings[1].Message; first != "found x" || second != "a and b" {
		t.Errorf("messages are %q and %q", first, second)
	}
}
