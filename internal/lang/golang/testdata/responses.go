package app

import (
	"bufio"
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"html"
	"html/template"
	"io"
	"net/http"
	"slices"
)

func sniffed(w http.ResponseWriter, r *http.Request) {
	w.Write([]byte(r.FormValue("echo"))) // want: xss
}

func plain(w http.ResponseWriter, r *http.Request) {
	fmt.Fprintf(w, "Saved %s", r.FormValue("name"))
}

func continued(w http.ResponseWriter, r *http.Request) {
	io.WriteString(w, "<ul>")
	fmt.Fprintln(w, "Saved", r.FormValue("name"))                           // want: xss
	fmt.Fprintf(w, `<a href="%s">`, html.EscapeString(r.FormValue("link"))) // want: xss
}

func declared(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	fmt.Fprintf(w, `{"name": "<%s>"}`, r.FormValue("name"))
}

func encoded(w http.ResponseWriter, r *http.Request) {
	body, _ := json.Marshal(r.URL.Query())
	w.Write(body)
}

func buffered(w http.ResponseWriter, r *http.Request) {
	var page bytes.Buffer
	fmt.Fprintf(&page, "<p>%s</p>", r.FormValue("name"))
	out := bufio.NewWriter(w)
	out.Write(page.Bytes()) // want: xss
	page.WriteTo(w)         // want: xss
}

func stored(w http.ResponseWriter, r *http.Request, db *sql.DB, page *template.Template) {
	var comment string
	db.QueryRow("SELECT body FROM comments WHERE id = ?", r.FormValue("id")).Scan(&comment)
	page.Execute(w, comment)
	page.Execute(w, template.HTML(comment)) // want: xss
}

func origins(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Access-Control-Allow-Origin", r.Header.Get("Origin"))
	w.Header().Set("Access-Control-Allow-Credentials", "true") // want: cors-credentials
}

func knownOrigins(w http.ResponseWriter, r *http.Request, known []string) {
	if origin := r.Header.Get("Origin"); slices.Contains(known, origin) {
		w.Header().Set("Access-Control-Allow-Origin", origin)
		w.Header().Set("Access-Control-Allow-Credentials", "true")
	}
}

func signOut(w http.ResponseWriter) {
	http.SetCookie(w, &http.Cookie{Name: "session", MaxAge: -1})
}
