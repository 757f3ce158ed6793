package key

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"assay/internal/textfile"
)

// LabelDigest identifies what the key says, whatever the target is called.
func (t *Target) LabelDigest() string {
	sum := sha256.New()
	var row []byte
	for i := range t.Labels {
		l := &t.Labels[i]
		row = fmt.Appendln(row[:0], l.Path, l.Line, l.EndLine, l.CWEs, l.Flawed, l.Optional)
		sum.Write(row)
	}
	return hex.EncodeToString(sum.Sum(nil)[:digestSize])
}

// A FileDigest identifies the text of one file, whatever its line ends and encoding.
type FileDigest struct {
	Target string `json:"target"`
	Path   string `json:"path"`
	Digest string `json:"digest"`
}

// SourceDigests identifies each program and labelled file, and all of them
// together; there are none if the code is not at hand. Other files are left
// out, so that a report saved beside the key changes nothing.
func (t *Target) SourceDigests() (files []FileDigest, all string, err error) {
	if !t.HasSource() {
		return nil, "", nil
	}
	labelled := map[string]bool{}
	for i := range t.Labels {
		labelled[t.Labels[i].Path] = true
	}
	sum := sha256.New()
	for _, file := range t.Files {
		if isPageOrData(file) && !labelled[file] {
			continue
		}
		data, err := t.ForScanner(file)
		if err != nil {
			return nil, "", err
		}
		digest := sha256.Sum256([]byte(textfile.Decode(data)))
		files = append(files, FileDigest{t.Name, file, hex.EncodeToString(digest[:digestSize])})
		sum.Write(fmt.Appendf(nil, "%q %x\n", file, digest))
	}
	return files, hex.EncodeToString(sum.Sum(nil)[:digestSize]), nil
}

// digestSize is enough bytes to notice an edit, and few enough to read in a diff.
const digestSize = 8
