package app

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"html"
	"log"
	"log/slog"
	weak "math/rand"
	"net/http"
	"os"
	"strings"

	"github.com/gin-gonic/gin"
	"github.com/gorilla/websocket"
	"gorm.io/gorm"
)

type applicant struct{ Name, Password string }

func apply(w http.ResponseWriter, r *http.Request, db *gorm.DB) {
	var a applicant
	json.NewDecoder(r.Body).Decode(&a)
	slog.Info("applied", "who", a) // want: secret-logged
	slog.Info("applied", "who", a.Name)
	log.Printf("%+v from %s", a, r.RemoteAddr)                   // want: secret-logged
	fmt.Fprintln(os.Stderr, a.Password)                          // want: secret-logged
	db.Model(&a).Updates(map[string]any{"password": a.Password}) // want: plain-password
	db.Model(&a).Updates(map[string]any{"name": a.Name})
	file, _ := os.Create("applicants.txt")
	file.WriteString(a.Name + ":" + a.Password) // want: plain-password
}

func generateCode() int {
	return weak.Intn(1000000) // want: weak-random
}

func vectors(key, text []byte) {
	block, _ := aes.NewCipher(key)
	var zeros, filled [16]byte
	rand.Read(filled[:])
	cipher.NewCTR(block, zeros[:]) // want: weak-cipher
	cipher.NewCTR(block, filled[:])
}

func paragraphs(w http.ResponseWriter, r *http.Request) {
	text := r.FormValue("text")
	fmt.Fprint(w, "<p>"+strings.ReplaceAll(html.EscapeString(text), "\n", "<br>"))
	fmt.Fprint(w, "<p>"+strings.ReplaceAll(text, "\n", "<br>")) // want: xss
}

func chosenMode(isVerbose bool) {
	if isVerbose {
		gin.SetMode(gin.DebugMode)
	}
}

var (
	anyPage = websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}
	ownPage = websocket.Upgrader{CheckOrigin: func(r *http.Request) bool { return r.Header.Get("Origin") == "https://app.test" }}
)

func upgrade(w http.ResponseWriter, r *http.Request) {
	anyPage.Upgrade(w, r, nil) // want: csrf-disabled
	ownPage.Upgrade(w, r, nil)
}

func takenOver(w http.ResponseWriter, r *http.Request) {
	w.Header()["Location"] = []string{r.FormValue("to")} // want: open-redirect
	_, out, _ := w.(http.Hijacker).Hijack()
	out.WriteString("HTTP/1.1 200 OK\r\nX-Name: " + r.FormValue("name") + "\r\n\r\n") // want: header-injection
}
