package web

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"html/template"
	"io"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"example.com/desk/ticket"
	"github.com/gorilla/mux"
	"github.com/gorilla/sessions"
)

type Server struct {
	repo   *ticket.Repo
	client *http.Client
	hosts  map[string]bool
	pages  map[string]*template.Template
	store  *sessions.CookieStore
}

type params struct{ r *http.Request }

func (p params) text(key, fallback string) string {
	if v := p.r.URL.Query().Get(key); v != "" {
		return v
	}
	return fallback
}

func decode[T any](r *http.Request) (T, error) {
	var v T
	err := json.NewDecoder(r.Body).Decode(&v)
	return v, err
}

func (s *Server) list() http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.repo.List(r.Context(), ticket.WithText(params{r}.text("q", "")))
		q, err := decode[ticket.Query](r)
		if err != nil {
			return
		}
		if err := s.repo.Sorted(r.Context(), q); err != nil {
			http.Error(w, err.Error(), 400)
		}
	}
}

func isLocal(link string) bool {
	if link == "" || strings.Contains(link, "\\") {
		return false
	}
	if u, err := url.Parse(link); err == nil {
		if !u.IsAbs() && u.Host == "" && u.Scheme == "" {
			return true
		}
	}
	return false
}

func redirect(w http.ResponseWriter, r *http.Request, to string) { http.Redirect(w, r, to, 302) }

func (s *Server) next(w http.ResponseWriter, r *http.Request) {
	if to := r.FormValue("to"); to != "" && isLocal(to) {
		redirect(w, r, to)
	}
	http.Redirect(w, r, "/tickets/"+mux.Vars(r)["id"], 302)
	http.Redirect(w, r, fmt.Sprintf("/login?next=%s", r.URL.Path), 302)
}

func (s *Server) hook(w http.ResponseWriter, r *http.Request) {
	u, err := url.Parse(r.FormValue("url"))
	if err != nil {
		return
	}
	if u.Scheme == "https" {
		s.client.Get(u.String()) // want: ssrf
	}
	if strings.Contains(u.Host, "example.com") {
		s.client.Get(u.String()) // want: ssrf
	}
	if s.hosts[u.Hostname()] {
		s.client.Get(u.String())
	}
	proxy := &httputil.ReverseProxy{Director: func(out *http.Request) { out.URL = u }} // want: ssrf
	proxy.ServeHTTP(w, r)
}

func (s *Server) file(w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("name")
	os.Open(fmt.Sprintf("/cache/%x", sha256.Sum256([]byte(name))))
	os.Open(fmt.Sprintf("/cache/%d%s", time.Now().Unix(), filepath.Ext(name)))
	os.Open("/cache/" + name[strings.LastIndex(name, "/")+1:])
	parts := strings.Split(name, "/")
	os.Open("/cache/" + parts[len(parts)-1])
	full, _ := filepath.Abs(filepath.Join("/srv", name))
	if strings.HasPrefix(full, "/srv"+string(filepath.Separator)) {
		f, _ := os.Open(full)
		io.Copy(w, f)
	}
	if strings.HasSuffix(name, ".pdf") {
		http.ServeFile(w, r, "/srv/"+name) // want: path-traversal
	}
	out, _ := exec.Command("git", "log", name).Output()
	w.Write(out)
	exec.Command("ssh", "build", "make "+name).Run() // want: command-injection
}

func (s *Server) page(w http.ResponseWriter, r *http.Request) {
	fmt.Fprintln(w, "<p>"+html.EscapeString(r.FormValue("a"))+"</p>")
	fmt.Fprintf(w, "<a href=\"%s\">x</a>", html.EscapeString(r.FormValue("a"))) // want: xss
	for name, values := range r.Header {
		fmt.Fprintf(w, "<li>%s: %v</li>", name, values) // want: xss
	}
	s.store.Options = &sessions.Options{Path: "/", MaxAge: 3600} // want: insecure-cookie, script-readable-cookie
}

func (s *Server) dump(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/html")
	body, _ := httputil.DumpRequest(r, true)
	w.Write(body) // want: xss
}
