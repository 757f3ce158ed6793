package reader

import (
	"net/url"
	"path"
	"strings"

	"assay/internal/finding"
	"assay/internal/lazyregexp"
)

type sarifLocation struct {
	Physical struct {
		Artifact sarifArtifact `json:"artifactLocation"`
		Region   struct {
			StartLine   position `json:"startLine"`
			StartColumn position `json:"startColumn"`
			EndLine     position `json:"endLine"`
			EndColumn   position `json:"endColumn"`
		} `json:"region"`
	} `json:"physicalLocation"`
	Message struct {
		Text string `json:"text"`
	} `json:"message"`
}

type sarifArtifact struct {
	URI   string `json:"uri"`
	Base  string `json:"uriBaseId"`
	Index index  `json:"index"`
}

// A place is a location whose file is a number in its run's table.
type place struct {
	file                             int32
	line, column, endLine, endColumn position
}

func (run *sarifRun) place(location *sarifLocation) place {
	region := &location.Physical.Region
	return place{run.files.id(location.Physical.Artifact), region.StartLine, region.StartColumn, region.EndLine, region.EndColumn}
}

func (p place) location(paths []string) finding.Location {
	return finding.Location{Path: paths[p.file], Line: int(p.line), Column: int(p.column), EndLine: int(p.endLine), EndColumn: int(p.endColumn)}
}

// path resolves an artifact. A base that the run does not define stands for the scanned folder.
func (run *sarifRun) path(artifact sarifArtifact) string {
	if listed := at(run.Artifacts, artifact.Index); artifact.URI == "" && listed != nil {
		artifact = listed.Location
	}
	if artifact.URI == "" {
		return ""
	}
	name := uriPath(artifact.URI, run.escapesPaths())
	seen := map[string]bool{"": true}
	for id := artifact.Base; !seen[id] && !isAbsolute(name); id = run.Bases[id].Base {
		seen[id] = true
		name = path.Join(uriPath(run.Bases[id].URI, true), name)
	}
	return name
}

// escapesPaths is false of the tools that write file names as they are, so that a % in one is no escape.
func (run *sarifRun) escapesPaths() bool {
	oldFlawfinder := run.isFrom("flawfinder") && strings.HasPrefix(run.Tool.Driver.Version, "2.0.1")
	return !oldFlawfinder && !run.isFrom("gosec", "cppcheck")
}

var (
	fileScheme = lazyregexp.New(`(?i)^file:(//(localhost\b)?)?`)
	drivePath  = lazyregexp.New(`^/?([A-Za-z]:(/.*)?)$`)
)

func isAbsolute(name string) bool { return path.IsAbs(name) || drivePath.MatchString(name) }

// uriPath does not use url.Parse, which refuses or cuts short the unescaped names that tools write.
func uriPath(uri string, encoded bool) string {
	name := fileScheme.ReplaceAllString(uri, "")
	if decoded, err := url.PathUnescape(name); err == nil && (encoded || name != uri) {
		name = decoded
	}
	return drivePath.ReplaceAllString(cleanPath(strings.TrimSpace(name)), "$1")
}
