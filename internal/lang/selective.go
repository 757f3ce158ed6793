package lang

// Selective is a Frontend that reads only some of the files with its endings,
// as only some pages are templates. The others are neither scanned nor skipped.
type Selective interface {
	// Reads reports, cheaply, whether the file is one for Lower.
	Reads(path, source string) bool
}
