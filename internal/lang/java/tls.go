package java

import (
	"assay/internal/ir"
	"assay/internal/syntax"
)

// trustAnyPeer stands, for models, for a TLS check that checks nothing.
const trustAnyPeer = "javax.net.ssl.TrustManager.acceptAnyPeer"

// acceptsAnyPeer reports whether a method is a trust manager's or a host name
// verifier's check with a body that cannot refuse.
func acceptsAnyPeer(fn *ir.Func, body syntax.Node) bool {
	first := body.Child(0)
	switch fn.Name {
	case "checkServerTrusted":
		return body.Exists() && (!first.Exists() || first.Kind() == "return_statement")
	case "verify":
		returnsTrue := first.Kind() == "return_statement" && first.Child(0).Kind() == "true"
		return returnsTrue && len(fn.Params) == 2 && takesSession(fn)
	}
	return false
}

func takesSession(fn *ir.Func) bool {
	names := fn.File.Names[fn.Params[1].Type]
	if len(names) == 0 {
		return false
	}
	_, simple := splitLast(names[0].Name)
	return simple == "SSLSession"
}
