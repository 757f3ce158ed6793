// Package runfile defines the stored result of an evaluation: the baseline,
// the shard, and the input of every renderer.
//
// Every list has a fixed order, so two runs of one scanner on one corpus
// differ only in time and memory.
package runfile

import (
	"strconv"

	"assay/internal/finding"
	"assay/internal/key"
)

// SchemaVersion is the version of the format that this package writes.
const SchemaVersion = 1

// A File holds the runs of one or more scanners on one corpus.
type File struct {
	SchemaVersion int    `json:"schema_version"`
	Corpus        Corpus `json:"corpus"`
	// Policy names the matching policy; several are joined by "+" where targets differ.
	Policy string `json:"policy"`
	// Families lists the CWE families that the user added to the built-in ones.
	Families [][]int `json:"families,omitempty"`
	Blind    bool    `json:"blind,omitempty"`
	// Shard is set while the file holds only a part of the corpus.
	Shard   *Shard   `json:"shard,omitempty"`
	Targets []Target `json:"targets"`
	// Sources lets a later run tell which files have changed.
	Sources []key.FileDigest `json:"sources"`
	// FlagEverything is what a scanner would score by flagging every label.
	FlagEverything Totals `json:"flag_everything"`
	Runs           []Run  `json:"runs"`
}

// Passed reports whether every gate of every run passed.
func (f *File) Passed() bool {
	for i := range f.Runs {
		for _, gate := range f.Runs[i].Gates {
			if !gate.Passed {
				return false
			}
		}
	}
	return true
}

// Corpus identifies the labelled code.
type Corpus struct {
	Name string `json:"name"`
	// Digest covers the labels and the source of every target evaluated.
	Digest string `json:"digest"`
	// Path is the folder as the user named it, and Key the key file if that was
	// named apart. Both are empty for the bundled corpus.
	Path string `json:"path,omitempty"`
	Key  string `json:"key,omitempty"`
	// Only names the targets to which the user limited the run.
	Only []string `json:"only,omitempty"`
	// Suite marks a run in suite mode, to which the floor applies.
	Suite bool `json:"suite,omitempty"`
}

// A Shard is part Index, from 1, of Count.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// A Target is one tree of source with one key.
type Target struct {
	Name   string `json:"name"`
	Format string `json:"format"`
	Policy string `json:"policy"`
	// Root is the target's folder within the corpus.
	Root        string `json:"root"`
	LabelDigest string `json:"label_digest"`
	// SourceDigest is empty where the key was scored without its code.
	SourceDigest string `json:"source_digest,omitempty"`
}

// SameCode reports whether findings on one target hold for the other. Where
// the code is unknown, only an unchanged key vouches for it.
func (t Target) SameCode(other Target) bool {
	if t.SourceDigest == "" || other.SourceDigest == "" {
		return t.LabelDigest == other.LabelDigest
	}
	return t.SourceDigest == other.SourceDigest
}

// A Run is one scanner's result.
type Run struct {
	Scanner string   `json:"scanner"`
	Version string   `json:"version"`
	Command []string `json:"command"`
	// Recorded is set if the findings were read from reports; their cost is then unknown.
	Recorded bool `json:"recorded,omitempty"`
	Cost

	// Totals is the score under each target's policy, and Strict under the strict policy.
	Totals Totals `json:"totals"`
	Strict Totals `json:"strict"`
	// ByTarget, ByCWE and ByCategory split Totals. ByCWE's names read "CWE-89", or NoCWE.
	ByTarget []Group `json:"by_target"`
	ByCWE    []Group `json:"by_cwe"`
	// ByCategory is filled only where the policy's score is a mean over categories.
	ByCategory []Group `json:"by_category,omitempty"`
	// Fates counts the findings by what became of them.
	Fates map[Fate]int `json:"fates"`
	// Review is set if a language model went over the findings.
	Review *Review `json:"review,omitempty"`
	// Gates holds the result of every gate that was set.
	Gates []Gate `json:"gates,omitempty"`
	// Unscanned lists the files that the scanner skipped or could not parse.
	Unscanned []Unscanned `json:"unscanned,omitempty"`
	// Labels is in the same order in every run of a file.
	Labels   []Label   `json:"labels"`
	Findings []Finding `json:"findings"`
}

// Cost is what a scanner spent over Scans separate scans.
type Cost struct {
	Scans      int     `json:"scans"`
	Seconds    float64 `json:"seconds"`
	CPUSeconds float64 `json:"cpu_seconds"`
	// PeakMemory is the most that any one scan held, in bytes; 0 if unknown.
	PeakMemory int64 `json:"peak_memory_bytes"`
}

// Add counts further scans.
func (c *Cost) Add(more Cost) {
	c.Scans += more.Scans
	c.Seconds += more.Seconds
	c.CPUSeconds += more.CPUSeconds
	c.PeakMemory = max(c.PeakMemory, more.PeakMemory)
}

// NoCWE names the group of labels and findings that have no CWE.
const NoCWE = "no CWE"

// A Group is the score of a part of the corpus.
type Group struct {
	Name string `json:"name"`
	Counts
}

// An Unscanned file is one on which the scanner's silence means nothing.
type Unscanned struct {
	Target string `json:"target"`
	Path   string `json:"path"`
	Reason string `json:"reason"`
	// Partial is set if the scanner read some of the file.
	Partial bool `json:"partial,omitempty"`
}

// A Gate is the result of one check that decides the exit code.
type Gate struct {
	Name    string `json:"name"`
	Passed  bool   `json:"passed"`
	Summary string `json:"summary"`
	// Failures names each case that failed the gate, and Notes what was not held against it.
	Failures []string `json:"failures,omitempty"`
	Notes    []string `json:"notes,omitempty"`
}

// Outcome is what became of a label.
type Outcome string

// The outcomes. Excused is an optional flaw that was not found.
const (
	Found   Outcome = "tp"
	Missed  Outcome = "fn"
	Flagged Outcome = "fp"
	Clean   Outcome = "tn"
	Excused Outcome = "excused"
)

// Right reports whether the scanner agreed with the key.
func (o Outcome) Right() bool { return o != Missed && o != Flagged }

// A Label is a label of the key with its outcome.
type Label struct {
	key.Label
	Outcome Outcome `json:"outcome"`
	// Rule is that of the finding which found or flagged the label.
	Rule string `json:"rule,omitempty"`
	// Why explains a miss: no finding, the wrong CWE, or so many lines off.
	// A clean label has one only if the scanner never read it.
	Why string `json:"why,omitempty"`
}

// CleanButUnread reports whether a safe label went unflagged only because its file was skipped.
func (l *Label) CleanButUnread() bool { return l.Outcome == Clean && l.Why != "" }

// Fate is what became of a finding.
type Fate string

// The fates.
const (
	Hit         Fate = "hit"
	Duplicate   Fate = "duplicate"
	False       Fate = "false"
	Unlabelled  Fate = "unlabelled"
	Suppressed  Fate = "suppressed"
	Rejected    Fate = "rejected"
	WithoutCWE  Fate = "no_cwe"
	UnknownPath Fate = "unknown_path"
)

// Fates lists every fate in the order of reports.
var Fates = []Fate{Hit, Duplicate, False, Unlabelled, Suppressed, Rejected, WithoutCWE, UnknownPath}

// A Finding is what scoring needs of a scanner's finding, with its fate.
type Finding struct {
	Target string `json:"target"`
	// Path is relative to the target's root, unless the fate is UnknownPath.
	Path    string `json:"path"`
	Line    int    `json:"line,omitempty"`
	EndLine int    `json:"end_line,omitempty"`
	// BuiltAt is the line of the same file that builds the dangerous value.
	BuiltAt int    `json:"built_at,omitempty"`
	Rule    string `json:"rule"`
	CWEs    []int  `json:"cwes,omitempty"`
	Fate    Fate   `json:"fate"`
	// FalseFlags is the number of false positives that the finding costs. It
	// is 0 or 1, except under a policy that counts each CWE as a finding.
	FalseFlags int `json:"false_flags,omitempty"`
	// Label is the ID of the label that the finding hit, repeated or flagged.
	Label   string          `json:"label,omitempty"`
	Message string          `json:"message,omitempty"`
	Review  *finding.Review `json:"review,omitempty"`
	// Discovered marks a finding that a language model made.
	Discovered bool `json:"discovered,omitempty"`
}

// Place spells the finding's path and line.
func (f *Finding) Place() string {
	if f.Line == 0 {
		return f.Path
	}
	return f.Path + ":" + strconv.Itoa(f.Line)
}
