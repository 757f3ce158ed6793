package lang

// A Guest is a Frontend whose code also lives in the script elements or scriptlets of pages.
// Its Lower is given each such page whole, whichever other front end reads it too.
type Guest interface {
	// HostExtensions lists the lower-case endings of those pages, with their dots.
	HostExtensions() []string
}
