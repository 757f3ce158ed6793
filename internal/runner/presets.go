package runner

import (
	_ "embed"
	"maps"
	"slices"
	"strings"

	"assay/internal/reader"
)

// self is the name of this program's own scanner.
const self = "assay"

// A preset says how to run a known scanner so that it reads every file, uses
// no network, and takes no settings from the code that it scans.
type preset struct {
	// command runs in the staged folder.
	command        []string
	versionCommand []string
	exitCodes      []int
	environment    []string
	// extensions are those of the files that the scanner should read.
	extensions []string
	// prepare holds files to add to the staged folder for this scanner, where it has none of that name.
	prepare map[string]string
	// rulesVariable is the scanner's own environment variable for its rules.
	rulesVariable string
	// defaultRules is the text of the rules file to use if none is named.
	defaultRules string
	// rulesOptional is set if the word with {rules} is left out when none are named.
	rulesOptional bool
	// rulesAreCode is set if the scanner executes its rules file.
	rulesAreCode bool
	cwes         reader.CWEMap
}

//go:embed eslint.config.cjs
var eslintConfig string

const (
	pythonFiles = ".py"
	scriptFiles = ".js .jsx .mjs .cjs .ts .tsx"
	cFiles      = ".c .cc .cpp .cxx"
)

var presets = map[string]preset{
	self: {
		command:        strings.Fields("assay scan --format json --output {output} --fail-on never --no-skip --models={rules} ."),
		versionCommand: strings.Fields("assay --version"),
		exitCodes:      []int{0},
		rulesOptional:  true,
	},
	"semgrep": {
		command: strings.Fields(`semgrep scan --config={rules} --json --output {output} --quiet --oss-only
			--metrics=off --disable-version-check --no-git-ignore --no-rewrite-rule-ids .`),
		versionCommand: strings.Fields("semgrep --version"),
		exitCodes:      []int{0},
		// A baseline set for the user's own CI would hide every finding.
		environment: []string{"SEMGREP_BASELINE_COMMIT=", "SEMGREP_BASELINE_REF=", "SEMGREP_APP_TOKEN="},
		// Without this file Semgrep skips folders such as tests and vendor.
		prepare:       map[string]string{".semgrepignore": ""},
		rulesVariable: "SEMGREP_RULES",
	},
	"bandit": {
		command:        strings.Fields("bandit --recursive --format json --output {output} --exit-zero --quiet ."),
		versionCommand: strings.Fields("bandit --version"),
		exitCodes:      []int{0},
		extensions:     strings.Fields(pythonFiles),
		cwes:           pythonCWEs("B"),
	},
	"ruff": {
		command: strings.Fields(`ruff check --isolated --config exclude=[] --no-cache --no-fix --no-respect-gitignore
			--target-version py313 --select S --output-format sarif --output-file {output} --exit-zero .`),
		exitCodes:  []int{0},
		extensions: strings.Fields(pythonFiles),
		cwes:       pythonCWEs("S"),
	},
	"gosec": {
		command:   strings.Fields("gosec -fmt json -out {output} -no-fail -track-suppressions -tests ./..."),
		exitCodes: []int{0},
		// gosec calls the go command, which must not fetch modules or toolchains, nor run a C compiler.
		environment: []string{"GOPROXY=off", "GOTOOLCHAIN=local", "GOWORK=off", "GOFLAGS=", "CGO_ENABLED=0"},
		extensions:  []string{".go"},
		prepare:     map[string]string{"go.mod": "module staged\n\ngo 1.22\n"},
		cwes:        gosecCWEs,
	},
	"cppcheck": {
		command:    strings.Fields("cppcheck --enable=warning --inline-suppr --quiet --xml --output-file={output} ."),
		exitCodes:  []int{0},
		extensions: strings.Fields(cFiles),
		cwes:       cppcheckCWEs,
	},
	"flawfinder": {
		command:    strings.Fields("flawfinder --sarif --followdotdir ."),
		exitCodes:  []int{0},
		extensions: strings.Fields(cFiles + " .h .hpp"),
	},
	"eslint": {
		command:        strings.Fields("eslint --config {rules} --format json --output-file {output} --no-error-on-unmatched-pattern ."),
		versionCommand: strings.Fields("eslint --version"),
		exitCodes:      []int{0, 1},
		extensions:     strings.Fields(scriptFiles),
		defaultRules:   eslintConfig,
		rulesAreCode:   true,
		cwes:           eslintCWEs,
	},
}

// Presets lists the other scanners that need no config.
func Presets() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(presets)), func(name string) bool { return name == self })
}
