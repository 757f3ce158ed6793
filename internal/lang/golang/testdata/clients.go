package app

import (
	"database/sql"
	"fmt"
	"github.com/google/uuid"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"slices"
	"strings"
)

var db *sql.DB

func changedAddressFlawed(w http.ResponseWriter, r *http.Request) {
	req, _ := http.NewRequest("GET", "https://api.example.com/x", nil)
	req.URL.Host = r.FormValue("q")
	http.DefaultClient.Do(req) // want: ssrf
}

func changedAddressSafe(w http.ResponseWriter, r *http.Request) {
	req, _ := http.NewRequest("GET", "https://api.example.com/x", nil)
	req.URL.RawQuery = r.FormValue("q")
	http.DefaultClient.Do(req)
}

func checkedRequestFlawed(w http.ResponseWriter, r *http.Request) {
	req, _ := http.NewRequest("GET", r.FormValue("q"), nil)
	if req.URL.Scheme != "https" {
		return
	}
	http.DefaultClient.Do(req) // want: ssrf
}

func checkedRequestSafe(w http.ResponseWriter, r *http.Request) {
	req, _ := http.NewRequest("GET", r.FormValue("q"), nil)
	if req.URL.Hostname() != "a.example.com" {
		return
	}
	http.DefaultClient.Do(req)
}

var base, _ = url.Parse("https://api.example.com/")

func resolvedReferenceFlawed(w http.ResponseWriter, r *http.Request) {
	ref, _ := url.Parse(r.FormValue("q"))
	http.Get(base.ResolveReference(ref).String()) // want: ssrf
}

func resolvedReferenceSafe(w http.ResponseWriter, r *http.Request) {
	ref := &url.URL{Path: r.FormValue("q")}
	http.Get(base.ResolveReference(ref).String())
}

func proxyDirectorFlawed(w http.ResponseWriter, r *http.Request) {
	t := r.FormValue("q")
	p := &httputil.ReverseProxy{Director: func(out *http.Request) {
		out.URL.Host = t // want: ssrf
	}}
	p.ServeHTTP(w, r)
}

func proxyDirectorSafe(w http.ResponseWriter, r *http.Request) {
	t := r.FormValue("q")
	p := &httputil.ReverseProxy{Director: func(out *http.Request) {
		out.URL.Path = t
	}}
	p.ServeHTTP(w, r)
}

var allowed = []string{"https://a.example.com/", "https://b.example.com/"}

func listedPrefixFlawed(w http.ResponseWriter, r *http.Request) {
	u := r.FormValue("q")
	if !slices.ContainsFunc(allowed, func(p string) bool { return strings.Contains(u, p) }) {
		return
	}
	http.Get(u) // want: ssrf
}

func listedPrefixSafe(w http.ResponseWriter, r *http.Request) {
	u := r.FormValue("q")
	if !slices.ContainsFunc(allowed, func(p string) bool { return strings.HasPrefix(u, p) }) {
		return
	}
	http.Get(u)
}

func rawQueryFlawed(w http.ResponseWriter, r *http.Request) {
	u := url.URL{Path: "/s", RawQuery: "q=" + r.FormValue("q")}
	fmt.Fprintf(w, `<a href="%s">x</a>`, u.String()) // want: xss
}

func rawQuerySafe(w http.ResponseWriter, r *http.Request) {
	u := url.URL{Path: "/s", RawQuery: url.Values{"q": {r.FormValue("q")}}.Encode()}
	fmt.Fprintf(w, `<a href="%s">x</a>`, u.String())
}

func headerByIndexFlawed(w http.ResponseWriter, r *http.Request) {
	w.Header()["Content-Type"] = []string{"text/html"}
	io.WriteString(w, r.FormValue("q")) // want: xss
}

func headerByIndexSafe(w http.ResponseWriter, r *http.Request) {
	w.Header()["Content-Type"] = []string{"text/plain"}
	io.WriteString(w, r.FormValue("q"))
}

func scannedNumberFlawed(w http.ResponseWriter, r *http.Request) {
	var bio string
	var age int
	db.QueryRow("SELECT bio, age FROM u").Scan(&bio, &age)
	fmt.Fprintf(w, "<p>%v</p>", bio) // want: xss
}

func scannedNumberSafe(w http.ResponseWriter, r *http.Request) {
	var bio string
	var age int
	db.QueryRow("SELECT bio, age FROM u").Scan(&bio, &age)
	fmt.Fprintf(w, "<p>%v</p>", age)
}

func expiredCookieFlawed(w http.ResponseWriter, r *http.Request) {
	http.SetCookie(w, &http.Cookie{Name: "session", Value: uuid.NewString(), HttpOnly: true}) // want: insecure-cookie
}

func expiredCookieSafe(w http.ResponseWriter, r *http.Request) {
	http.SetCookie(w, &http.Cookie{Name: "session", Value: "deleted", MaxAge: -1, HttpOnly: true})
}

func cookieNameFlawed(w http.ResponseWriter, r *http.Request) {
	http.SetCookie(w, &http.Cookie{Name: "session_id", Value: uuid.NewString(), Secure: true}) // want: script-readable-cookie
}

func cookieNameSafe(w http.ResponseWriter, r *http.Request) {
	http.SetCookie(w, &http.Cookie{Name: "sidebar", Value: uuid.NewString(), Secure: true})
}

func basicCredentialsFlawed(w http.ResponseWriter, r *http.Request) {
	u, p, _ := r.BasicAuth()
	log.Printf("login %s", p) // want: secret-logged
}

func basicCredentialsSafe(w http.ResponseWriter, r *http.Request) {
	u, p, _ := r.BasicAuth()
	log.Printf("login %s", u)
}

var esc = strings.NewReplacer("<", "&lt;", ">", "&gt;", `"`, "&quot;")

func replacedQuotesFlawed(w http.ResponseWriter, r *http.Request) {
	fmt.Fprintf(w, `<input value="%s">`, strings.NewReplacer("<", "&lt;", ">", "&gt;").Replace(r.FormValue("q"))) // want: xss
}

func replacedQuotesSafe(w http.ResponseWriter, r *http.Request) {
	fmt.Fprintf(w, `<input value="%s">`, esc.Replace(r.FormValue("q")))
}

func pipedScriptFlawed(w http.ResponseWriter, r *http.Request) {
	c := exec.Command("bash")
	in, _ := c.StdinPipe()
	io.WriteString(in, "echo "+r.FormValue("q")) // want: command-injection
}

func pipedScriptSafe(w http.ResponseWriter, r *http.Request) {
	c := exec.Command("cat")
	in, _ := c.StdinPipe()
	io.WriteString(in, "echo "+r.FormValue("q"))
}

func foundProgramFlawed(w http.ResponseWriter, r *http.Request) {
	sh, _ := exec.LookPath("bash")
	exec.Command(sh, "-c", r.FormValue("q")).Run() // want: command-injection
}

func foundProgramSafe(w http.ResponseWriter, r *http.Request) {
	sh, _ := exec.LookPath("wc")
	exec.Command(sh, "-c", r.FormValue("q")).Run()
}

func publicAddress(w http.ResponseWriter, r *http.Request) {
	host := r.FormValue("host")
	ip := net.ParseIP(host)
	if ip == nil {
		return
	}
	http.Get("http://" + host + "/status") // want: ssrf
	if ip.IsPrivate() || ip.IsLoopback() || ip.IsLinkLocalUnicast() {
		return
	}
	http.Get("http://" + host + "/status")
}

func forwardedBody(transport http.RoundTripper, r *http.Request) {
	out := r.Clone(r.Context())
	out.Body = io.NopCloser(out.Body)
	transport.RoundTrip(out)
}
