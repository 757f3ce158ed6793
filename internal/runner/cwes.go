package runner

import (
	"maps"
	"slices"
	"strings"

	"assay/internal/reader"
)

// A mapping gives some rules, separated by spaces, the CWEs that describe what they detect.
type mapping struct {
	rules string
	cwes  []int
}

func mapRules(prefix string, mappings []mapping) reader.CWEMap {
	cwes := reader.CWEMap{}
	for _, m := range mappings {
		for rule := range strings.FieldsSeq(m.rules) {
			cwes[prefix+rule] = m.cwes
		}
	}
	return cwes
}

// pythonCWEs serves Bandit and ruff, which number the same checks alike. ruff
// gives no CWE, and Bandit's are at times wrong: it files eval under command
// injection, and XML entities and yaml.load under input validation.
func pythonCWEs(prefix string) reader.CWEMap {
	return mapRules(prefix, []mapping{
		{"101 110 112", []int{703}},
		{"102 307", []int{95, 94}},
		{"103", []int{732}},
		{"104", []int{1327}},
		{"105 106 107", []int{259, 798}},
		{"108 306", []int{377}},
		{"113", []int{400}},
		{"201", []int{489}},
		{"202", []int{22}},
		{"301 302 403 506 614", []int{502}},
		{"303 324", []int{328, 327}},
		{"304 305 413 502 503 504", []int{327}},
		{"308 701 702 703 704", []int{79}},
		{"310", []int{918}},
		{"311", []int{338, 330}},
		{"312 321 401 402 415 508 509", []int{319}},
		{"313 314 315 316 317 318 319 320 405 406 407 408 409 410 411", []int{611}},
		{"323 501 507", []int{295}},
		{"404 601 602 603 604 605 606", []int{78}},
		{"412", []int{20}},
		{"505", []int{326}},
		{"607", []int{426}},
		{"608 610 611", []int{89}},
		{"609", []int{155}},
		{"612", []int{94}},
	})
}

// gosec gives every rule a CWE; these are too general to meet a label.
var gosecCWEs = mapRules("G", []mapping{
	{"107", []int{918}},
	{"401 406 501 505 506 507", []int{328, 327}},
	{"404", []int{338, 330}},
})

// Older releases of cppcheck put no CWE in their SARIF, and some of its own are too general.
var cppcheckCWEs = mapRules("", []mapping{
	{"arrayIndexOutOfBounds arrayIndexOutOfBoundsCond bufferAccessOutOfBounds stlOutOfBounds", []int{788}},
	{"negativeIndex", []int{786}},
	{"invalidscanf invalidScanfFormatWidth", []int{120, 787}},
	{"deallocuse deallocret", []int{416}},
	{"doubleFree", []int{415}},
	{"autovarInvalidDeallocation", []int{590}},
	{"mismatchAllocDealloc", []int{762}},
	{"memleak memleakOnRealloc leakReturnValNotUsed leakNoVarFunctionCall", []int{401}},
	{"resourceLeak", []int{775}},
	{"nullPointer nullPointerRedundantCheck nullPointerDefaultArg ctunullpointer", []int{476}},
	{"nullPointerOutOfMemory nullPointerOutOfResources", []int{690, 476}},
	{"uninitvar uninitdata uninitStructMember legacyUninitvar", []int{457}},
	{"returnDanglingLifetime danglingLifetime invalidLifetime autoVariables", []int{562}},
	{"zerodiv zerodivcond", []int{369}},
	{"integerOverflow", []int{190}},
})

var eslintCWEs = mapRules("", []mapping{
	{"no-eval no-implied-eval no-new-func security/detect-eval-with-expression", []int{95, 94}},
	{"security/detect-child-process", []int{78}},
	{"security/detect-non-literal-fs-filename", []int{22}},
	{"security/detect-non-literal-require", []int{829}},
	{"security/detect-non-literal-regexp security/detect-unsafe-regex", []int{1333}},
	{"security/detect-object-injection", []int{1321}},
	{"security/detect-pseudoRandomBytes", []int{338, 330}},
	{"security/detect-possible-timing-attacks", []int{208}},
	{"security/detect-no-csrf-before-method-override", []int{352}},
	{"security/detect-buffer-noassert", []int{119}},
	{"security/detect-new-buffer", []int{908}},
	{"security/detect-bidi-characters security/detect-invisible-characters", []int{1007}},
	{"security/detect-disable-mustache-escape no-script-url no-unsanitized/* react/no-danger", []int{79}},
})

// CompleteCWEs prepares a recorded report. A finding with no CWE gets the one
// that its tool's preset knows. A recorded CWE stands, so that published
// figures can be reproduced, unless the config maps its rule.
func CompleteCWEs(report *reader.Report, config Config) error {
	tool, _, _ := strings.Cut(strings.ToLower(report.Tool), " ")
	name := tool
	for _, configured := range slices.Sorted(maps.Keys(config.Scanners)) {
		if strings.EqualFold(configured, tool) || strings.EqualFold(configured, report.Tool) {
			name = configured
		}
	}
	spec := config.Scanners[name]
	cwes, err := spec.cweMap()
	if err != nil {
		return config.errorf(name, "%w", err)
	}
	if !spec.OwnCWEs {
		report.FillCWEs(presets[tool].cwes)
	}
	report.Remap(cwes)
	return nil
}
