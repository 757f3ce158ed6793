package secret

import (
	"iter"
	"strings"
)

// A Token is text that is a credential by its shape alone.
type Token struct {
	// Kind says what it is, as in "a GitHub token".
	Kind string
	// Start and End bound the secret part, which follows the issuer's mark.
	Start, End int
}

// PrivateKey is the Kind of a key in PEM form.
const PrivateKey = "a private key"

// shortestToken is the least length of an issuer's token, with its mark.
const shortestToken = 20

// issuers lists the marks that tokens start with, and how many characters follow.
var issuers = []struct {
	kind        string
	marks       []string
	least, most int
}{
	{"an AWS access key", []string{"AKIA", "ASIA"}, 16, 16},
	{"a GitHub token", []string{"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"}, 30, 255},
	{"a GitLab token", []string{"glpat-", "glrt-", "gldt-"}, 20, 255},
	{"a Slack token", []string{"xoxa-", "xoxb-", "xoxp-", "xoxr-", "xoxs-", "xapp-"}, 20, 255},
	{"a Stripe key", []string{"sk_live_", "rk_live_", "sk_test_", "whsec_"}, 20, 255},
	{"an API key", []string{"sk-"}, 32, 255},
	{"a Google API key", []string{"AIza"}, 35, 35},
	{"a Google client secret", []string{"GOCSPX-"}, 24, 40},
	{"an npm token", []string{"npm_"}, 36, 36},
	{"a PyPI token", []string{"pypi-AgE"}, 50, 1000},
	{"a Hugging Face token", []string{"hf_"}, 34, 34},
	{"a Shopify token", []string{"shpat_", "shpss_", "shpca_"}, 32, 32},
	{"a DigitalOcean token", []string{"dop_v1_", "doo_v1_"}, 64, 64},
	{"a Docker token", []string{"dckr_pat_"}, 24, 64},
}

// Tokens yields the private keys in text, then the tokens that their issuers mark with a prefix.
func Tokens(text string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for key := nextPrivateKey(text, 0); key.Kind != ""; key = nextPrivateKey(text, key.End) {
			if !yield(key) {
				return
			}
		}
		// Any word long enough holds one of the bytes that are probed.
		for probe := shortestToken - 1; probe < len(text); probe += shortestToken {
			if !isWordByte(text[probe]) {
				continue
			}
			start := probe
			for start > 0 && isWordByte(text[start-1]) {
				start--
			}
			for probe < len(text) && isWordByte(text[probe]) {
				probe++
			}
			if token := issued(text, start, probe); token.Kind != "" && !yield(token) {
				return
			}
		}
	}
}

func issued(text string, start, end int) Token {
	if end-start < shortestToken {
		return Token{}
	}
	for _, issuer := range issuers {
		for _, mark := range issuer.marks {
			if rest, ok := strings.CutPrefix(text[start:end], mark); ok && issuer.least <= len(rest) && len(rest) <= issuer.most {
				return Token{issuer.kind, start + len(mark), end}
			}
		}
	}
	return Token{}
}

// nextPrivateKey finds a PEM header that key material follows. Code that only parses keys has the header alone.
func nextPrivateKey(text string, from int) Token {
	const header, headerEnd, longestHeader = "PRIVATE KEY", "-----", 40
	for {
		found := strings.Index(text[from:], header)
		if found < 0 {
			return Token{}
		}
		from += found + len(header)
		rest, isHeader := strings.CutPrefix(strings.TrimPrefix(text[from:], " BLOCK"), headerEnd)
		if !isHeader || !strings.Contains(text[max(0, from-longestHeader):from], "BEGIN") {
			continue
		}
		if body, _, _ := strings.Cut(rest, headerEnd); startsKeyMaterial(body) {
			start := len(text) - len(rest)
			return Token{PrivateKey, start, start + len(body)}
		}
	}
}

// startsKeyMaterial looks for a line of Base64 near the start of body.
func startsKeyMaterial(body string) bool {
	const shortestLine, longestPreamble = 40, 200
	run := 0
	for i := 0; i < min(len(body), longestPreamble+run) && run < shortestLine; i++ {
		if c := body[i]; isWordByte(c) && c != '_' || c == '+' || c == '/' {
			run++
		} else {
			run = 0
		}
	}
	return run == shortestLine
}

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_' || c == '-'
}
