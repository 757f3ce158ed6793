package app

import (
	"net/http"
	"net/smtp"
	"os"
	"path/filepath"
	"strings"
)

func relativeFlawed(w http.ResponseWriter, r *http.Request) {
	p := filepath.Join("/srv", r.FormValue("q"))
	rel, err := filepath.Rel("/srv", p)
	if err != nil || strings.Contains(rel, "~") {
		return
	}
	os.ReadFile(p) // want: path-traversal
}

func relativeSafe(w http.ResponseWriter, r *http.Request) {
	p := filepath.Join("/srv", r.FormValue("q"))
	rel, err := filepath.Rel("/srv", p)
	if err != nil || strings.Contains(rel, "..") {
		return
	}
	os.ReadFile(p)
}

func dotsAfterJoinFlawed(w http.ResponseWriter, r *http.Request) {
	n := r.FormValue("q")
	p := filepath.Join("/srv", n)
	if strings.Contains(p, "..") {
		return
	}
	os.ReadFile(p) // want: path-traversal
}

func dotsAfterJoinSafe(w http.ResponseWriter, r *http.Request) {
	n := r.FormValue("q")
	p := filepath.Join("/srv", n)
	if strings.Contains(n, "..") {
		return
	}
	os.ReadFile(p)
}

func mailBodyFlawed(w http.ResponseWriter, r *http.Request) {
	s := r.FormValue("q")
	smtp.SendMail("mx:25", nil, "a@example.com", nil, []byte("Subject: "+s+"\r\n\r\n"+r.FormValue("b"))) // want: header-injection
}

func mailBodySafe(w http.ResponseWriter, r *http.Request) {
	s := strings.NewReplacer("\r", "", "\n", "").Replace(r.FormValue("q"))
	smtp.SendMail("mx:25", nil, "a@example.com", nil, []byte("Subject: "+s+"\r\n\r\n"+r.FormValue("b")))
}
