package web

import (
	"bytes"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"log"
	"log/slog"
	"math/rand"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"example.com/board/internal/store"
	"github.com/go-chi/chi/v5"
	"github.com/golang-jwt/jwt/v5"
	"github.com/russross/blackfriday/v2"
)

//go:embed templates
var files embed.FS

var signingKey = []byte("b0ard-signing-k3y") // want: hardcoded-secret

type App struct {
	store store.Store
	pages *template.Template
	log   *slog.Logger
}

func New(s store.Store) *App {
	funcs := template.FuncMap{"markup": func(s string) template.HTML { return template.HTML(s) }}
	return &App{store: s, pages: template.Must(template.New("").Funcs(funcs).ParseFS(files, "templates/*.html"))}
}

func RequireLogin(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		raw := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
		log.Printf("token %s", raw) // want: secret-logged
		token, err := jwt.Parse(raw, func(*jwt.Token) (any, error) { return signingKey, nil })
		if err != nil || !token.Valid {
			http.Error(w, "unauthorized", 401)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func whoIs(r *http.Request, key jwt.Keyfunc) any {
	token, _ := jwt.Parse(r.Header.Get("X-Token"), key) // want: jwt-verification-off
	return token.Claims.(jwt.MapClaims)["sub"]
}

func writeJSON(w http.ResponseWriter, status int, v any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	json.NewEncoder(w).Encode(v) // want: error-exposure
}

func (a *App) render(w http.ResponseWriter, name string, data any) {
	var buf bytes.Buffer
	if err := a.pages.ExecuteTemplate(&buf, name, data); err != nil {
		http.Error(w, "oops", 500)
		return
	}
	buf.WriteTo(w)
}

func (a *App) Search(w http.ResponseWriter, r *http.Request) {
	q := r.URL.Query()
	limit, _ := strconv.Atoi(q.Get("limit"))
	f := store.Filter{Term: q.Get("q"), Sort: q.Get("sort"), Tags: q["tag"], Limit: limit}
	a.store.SearchBound(r.Context(), f)
	posts, err := a.store.Search(r.Context(), f)
	if err != nil {
		writeJSON(w, 500, map[string]string{"error": err.Error()})
		return
	}
	a.render(w, "list.html", map[string]any{"Posts": posts, "Term": f.Term})
}

func (a *App) Show(w http.ResponseWriter, r *http.Request) {
	p, err := a.store.Get(r.Context(), chi.URLParam(r, "id"))
	if err != nil {
		http.NotFound(w, r)
		return
	}
	a.render(w, "post.html", struct {
		Title string
		Body  template.HTML
		Link  template.URL
		Share template.URL
		Own   template.URL
	}{
		p.Title,
		template.HTML(blackfriday.Run([]byte(p.Body))),               // want: xss
		template.URL(template.HTMLEscapeString(r.FormValue("link"))), // want: xss
		template.URL("/share?u=" + url.QueryEscape(r.FormValue("link"))),
		template.URL("https://board.example.com/" + r.FormValue("link")),
	})
}

func (a *App) Script(w http.ResponseWriter, r *http.Request) {
	data, _ := json.Marshal(r.FormValue("name"))
	a.render(w, "post.html", map[string]any{
		"Data": template.JS(data),
		"Raw":  template.JS(template.HTMLEscapeString(r.FormValue("name"))), // want: xss
	})
}

func (a *App) Create(w http.ResponseWriter, r *http.Request) {
	var in struct {
		Name     string `json:"name"`
		Password string `json:"password"`
	}
	if err := json.NewDecoder(r.Body).Decode(&in); err != nil {
		http.Error(w, err.Error(), 400)
		return
	}
	a.log.Info("signup", "name", in.Name)
	a.log.Info("signup", "password", in.Password) // want: secret-logged
	log.Printf("signup %+v", in)                  // want: secret-logged
	a.store.AddUser(in.Name, in.Password)
	http.SetCookie(w, &http.Cookie{Name: "session", Value: newToken(), Path: "/"}) // want: insecure-cookie, script-readable-cookie
	http.SetCookie(w, &http.Cookie{Name: "session", Value: newToken(), Secure: r.TLS != nil, HttpOnly: true})
	http.SetCookie(w, &http.Cookie{Name: "session", Value: "deleted", Expires: time.Unix(0, 0)})
}

const letters = "abcdefghijklmnopqrstuvwxyz"

func newToken() string { return randomString(32) }

func randomString(n int) string {
	b := make([]byte, n)
	for i := range b {
		b[i] = letters[rand.Intn(len(letters))] // want: weak-random
	}
	return string(b)
}

func (a *App) Rename(w http.ResponseWriter, r *http.Request) {
	var fields map[string]any
	json.NewDecoder(r.Body).Decode(&fields)
	a.store.Update(r.Context(), 1, fields)
}

func (a *App) Pin(w http.ResponseWriter, r *http.Request) {
	next := r.FormValue("next")
	if u, err := url.Parse(next); err != nil || u.Host != "" || u.Scheme != "" {
		next = "/"
	}
	http.Redirect(w, r, next, 302)
	http.Redirect(w, r, r.Referer(), 302) // want: open-redirect
	if to := r.FormValue("to"); strings.HasPrefix(to, "/") {
		http.Redirect(w, r, to, 302) // want: open-redirect
	}
}

func (a *App) Delete(w http.ResponseWriter, r *http.Request) { w.WriteHeader(204) }

func (a *App) Hello(w http.ResponseWriter, r *http.Request) {
	page := strings.Replace("<html><body>Hi NAME</body></html>", "NAME", r.FormValue("name"), 1)
	w.Write([]byte(page)) // want: xss
}

func (a *App) Greet(w http.ResponseWriter, r *http.Request) {
	t, err := template.New("x").Parse("<p>Hello " + r.FormValue("name") + "</p>") // want: template-injection
	if errors.Is(err, nil) {
		t.Execute(w, nil)
	}
	fmt.Fprintf(w, "<p>%q</p>", r.FormValue("name")) // want: xss
	fmt.Fprintf(w, "<p>%d</p>", len(r.FormValue("name")))
}
