// Package textfile turns files, however they were saved, into UTF-8 with LF line ends.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The ways in which a file is refused. They arrive inside an *fs.PathError.
var (
	ErrTooLarge   = errors.New("larger than the limit")
	ErrNotRegular = errors.New("not a regular file")
)

// Read returns the decoded text of a regular file of at most limit bytes.
func Read(path string, limit int64) (string, error) {
	data, err := ReadBytes(path, limit)
	return Decode(data), err
}

// ReadBytes returns a regular file of at most limit bytes as it is.
func ReadBytes(path string, limit int64) ([]byte, error) {
	// Opening a pipe would block, so look first.
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "read", Path: path, Err: ErrNotRegular}
	}
	if info.Size() > limit {
		return nil, tooLarge(path, limit)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, limit+1)); err != nil {
		return nil, err
	}
	if int64(data.Len()) > limit {
		return nil, tooLarge(path, limit)
	}
	return data.Bytes(), nil
}

func tooLarge(path string, limit int64) error {
	size := fmt.Sprintf("%d bytes", limit)
	if limit%(1<<20) == 0 {
		size = fmt.Sprintf("%d MiB", limit>>20)
	}
	return &fs.PathError{Op: "read", Path: path, Err: fmt.Errorf("%w of %s", ErrTooLarge, size)}
}

// newDecoder reads UTF-16 by its byte order mark, and all else as UTF-8. What
// it cannot read, such as a byte of a legacy encoding, becomes U+FFFD.
func newDecoder() transform.Transformer {
	return transform.Chain(unicode.BOMOverride(transform.Nop), unicode.UTF8.NewDecoder())
}

// NewReader decodes a stream, and leaves its line ends as they are. It suits input too large to hold twice.
func NewReader(r io.Reader) io.Reader { return transform.NewReader(r, newDecoder()) }

// Decode gives the text of data, with CRLF and a lone CR as LF.
func Decode(data []byte) string {
	text, _, _ := transform.String(newDecoder(), string(data)) // it replaces what it cannot read, and so never fails
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
