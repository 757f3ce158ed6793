// Package htmlpage holds what the self-contained HTML reports share.
package htmlpage

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
)

//go:embed base.css
var baseStyle string

// Assets are the style and the script that a page carries in itself.
type Assets struct {
	Style  template.CSS
	Script template.JS
	// ScriptHash lets a content security policy allow this script and no other.
	ScriptHash string
}

// NewAssets puts a page's own style after the shared one. Neither argument is escaped.
func NewAssets(style, script string) Assets {
	hash := sha256.Sum256([]byte(script))
	return Assets{template.CSS(baseStyle + style), template.JS(script), base64.StdEncoding.EncodeToString(hash[:])}
}
