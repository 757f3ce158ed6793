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
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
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

// NewReader decodes a stream by its byte order mark, or as UTF-8 if it has
// none. Line ends stay as they are. It suits input too large to hold twice.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// Decode reads data by its byte order mark, or as UTF-8 if it has none. A byte
// of a legacy encoding becomes U+FFFD, and CRLF and a lone CR become LF.
func Decode(data []byte) string {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !utf8.Valid(data) {
		decoder := unicode.BOMOverride(unicode.UTF8.NewDecoder())
		// BOMOverride knows no UTF-32, and takes one of its marks for UTF-16's.
		if bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")) || bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")) {
			decoder = utf32.UTF32(utf32.BigEndian, utf32.UseBOM).NewDecoder()
		}
		// These decoders replace what they cannot read, and so never fail.
		data, _, _ = transform.Bytes(decoder, data)
	}
	return strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n")
}
