package util

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/md5"
	crand "crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"log"
	"math/rand"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/sessions"
	"github.com/julienschmidt/httprouter"
)

var DB *sql.DB
var Store = sessions.NewCookieStore([]byte("clinic-cookie-2021")) // want: hardcoded-secret
var key = []byte("a1b2c3d4e5f6a7b8c9d0e1f2a3b4c5d6")              // want: hardcoded-secret

func Log(h httprouter.Handle) httprouter.Handle {
	return func(w http.ResponseWriter, r *http.Request, ps httprouter.Params) {
		log.Println(r.Method, r.URL.Path)
		h(w, r, ps)
	}
}
func RequireLogin(h httprouter.Handle) httprouter.Handle {
	return func(w http.ResponseWriter, r *http.Request, ps httprouter.Params) {
		s, _ := Store.Get(r, "s")
		if s.Values["uid"] == nil {
			http.Redirect(w, r, "/login", 302)
			return
		}
		h(w, r, ps)
	}
}

var funcs = template.FuncMap{
	"nl2br": func(s string) template.HTML {
		return template.HTML(strings.Replace(s, "\n", "<br>", -1)) // want: xss
	},
	"para": func(s string) template.HTML {
		return template.HTML(strings.Replace(template.HTMLEscapeString(s), "\n", "<br>", -1))
	},
}

func Render(w http.ResponseWriter, name string, data interface{}) {
	t := template.Must(template.New("").Funcs(funcs).ParseGlob("views/*.html"))
	if err := t.ExecuteTemplate(w, name, data); err != nil {
		log.Println(err)
	}
}

type Reply struct {
	Ok  bool
	Msg string
}

func JSON(w http.ResponseWriter, v interface{}) {
	b, _ := json.Marshal(v)
	w.Header().Set("Content-Type", "application/json")
	w.Write(b) // want: error-exposure
}
func Hash(s string) string {
	h := md5.New()       // want: weak-hash
	io.WriteString(h, s) // want: fast-password-hash
	return fmt.Sprintf("%x", h.Sum(nil))
}
func Hash2(salt, s string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(salt+s))) // want: fast-password-hash
}
func Encrypt(p []byte) []byte {
	b, _ := aes.NewCipher(key)
	iv := make([]byte, aes.BlockSize)
	out := make([]byte, len(p))
	cipher.NewCBCEncrypter(b, iv).CryptBlocks(out, p) // want: weak-cipher
	return out
}
func Encrypt2(p []byte) []byte {
	b, _ := aes.NewCipher(key)
	iv := make([]byte, aes.BlockSize)
	io.ReadFull(crand.Reader, iv)
	out := make([]byte, len(p))
	cipher.NewCBCEncrypter(b, iv).CryptBlocks(out, p)
	return out
}
func Encrypt3(p []byte) []byte {
	b, _ := aes.NewCipher(key)
	g, _ := cipher.NewGCM(b)
	nonce := make([]byte, g.NonceSize())
	return g.Seal(nil, nonce, p, nil) // want: weak-cipher
}

var commonIV = []byte{0x00, 0x01, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0a, 0x0b, 0x0c, 0x0d, 0x0e, 0x0f}

func Encrypt4(p []byte) {
	b, _ := aes.NewCipher(key)
	cipher.NewCFBEncrypter(b, commonIV).XORKeyStream(p, p) // want: weak-cipher
}
func Encrypt5(p []byte) []byte {
	b, _ := aes.NewCipher(key)
	out := make([]byte, len(p))
	for i := 0; i < len(p); i += 16 {
		b.Encrypt(out[i:i+16], p[i:i+16]) // want: weak-cipher
	}
	return out
}

const letters = "abcdefghijklmnopqrstuvwxyz0123456789"

func RandSeq(n int) string {
	rand.Seed(time.Now().UnixNano())
	b := make([]byte, n)
	for i := range b {
		b[i] = letters[rand.Intn(len(letters))] // want: weak-random
	}
	return string(b)
}
func Cookie(r *http.Request, n string) string {
	c, err := r.Cookie(n)
	if err != nil {
		return ""
	}
	return c.Value
}
