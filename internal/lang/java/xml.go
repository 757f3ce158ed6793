package java

import (
	"encoding/xml"
	"io"
	"strings"
)

// maxXMLDepth is far above the nesting of any mapper or descriptor.
const maxXMLDepth = 64

// walkXML visits each token up to the first fault, with the elements that are open around it and its offset.
func walkXML(source string, visit func(token xml.Token, open []xml.StartElement, offset int)) {
	decoder := xml.NewDecoder(strings.NewReader(source))
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var open []xml.StartElement
	for len(open) <= maxXMLDepth {
		offset := int(decoder.InputOffset())
		token, err := decoder.Token()
		if err != nil {
			return
		}
		visit(token, open, offset)
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, token.Copy())
		case xml.EndElement:
			open = open[:len(open)-1]
		}
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}
