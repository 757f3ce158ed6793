package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/tls"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"io/ioutil"
	"log"
	"net"
	"net/http"
	"net/http/pprof"
	"net/smtp"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"text/template"

	"github.com/dgrijalva/jwt-go"
	"github.com/gorilla/csrf"
	"github.com/gorilla/mux"
)

type Job struct{ Repo, Branch string }
type Server struct {
	jobs chan Job
	dir  string
}

var queue = make(chan string, 10)
var guestbook []string

func (s *Server) worker() {
	for j := range s.jobs {
		exec.Command("bash", "-c", "git clone "+j.Repo).Run() // want: command-injection
	}
}
func drain() {
	for {
		select {
		case u := <-queue:
			http.Get(u) // want: ssrf
		}
	}
}
func (s *Server) build(w http.ResponseWriter, r *http.Request) {
	var j Job
	json.NewDecoder(r.Body).Decode(&j)
	s.jobs <- j
	queue <- r.FormValue("hook")
}
func run(line string) string {
	shell, flag := "/bin/sh", "-c"
	if runtime.GOOS == "windows" {
		shell, flag = "cmd", "/C"
	}
	out, _ := exec.Command(shell, flag, line).CombinedOutput() // want: command-injection
	return string(out)
}
func ping(w http.ResponseWriter, r *http.Request) {
	h := r.FormValue("host")
	run("ping -c1 " + h)
	parts := strings.Fields("ping -c 1 " + h)
	exec.Command(parts[0], parts[1:]...).Run()
	p2 := strings.Split(fmt.Sprintf("dig +short %s", h), " ")
	exec.Command(p2[0], p2[1:]...).Run()
	p3 := strings.Fields(r.FormValue("cmd"))
	exec.Command(p3[0], p3[1:]...).Run()                           // want: command-injection
	exec.Command("sudo", "sh", "-c", "systemctl restart "+h).Run() // want: command-injection
	exec.Command("sudo", p3...).Run()                              // want: command-injection
	exec.Command("timeout", "5", r.FormValue("tool")).Run()        // want: command-injection
	exec.Command("powershell", "Test-Connection "+h).Run()         // want: command-injection
	exec.Command("bash", r.FormValue("script")).Run()              // want: command-injection
	exec.Command("bash", "scripts/ping.sh", h).Run()
	exec.Command("sqlite3", "app.db", "select * from hosts where n='"+h+"'").Run() // want: sql-injection
	if net.ParseIP(h) != nil {
		exec.Command("sh", "-c", "ping "+h).Run()
	}
}
func (s *Server) upload(w http.ResponseWriter, r *http.Request) {
	f, hd, _ := r.FormFile("f")
	dst, _ := os.Create("./static/uploads/" + hd.Filename) // want: path-traversal
	io.Copy(dst, f)
	b, _ := ioutil.ReadAll(f)
	zr, _ := zip.NewReader(bytes.NewReader(b), int64(len(b)))
	for _, e := range zr.File {
		p := filepath.Join(s.dir, e.Name)
		os.OpenFile(p, os.O_CREATE, e.Mode()) // want: path-traversal
	}
	gz, _ := gzip.NewReader(f)
	tr := tar.NewReader(gz)
	for {
		h, err := tr.Next()
		if err != nil {
			break
		}
		t := filepath.Join(s.dir, h.Name)
		if !strings.HasPrefix(t, filepath.Clean(s.dir)+string(os.PathSeparator)) {
			continue
		}
		os.Create(t)
	}
}
func (s *Server) logs(w http.ResponseWriter, r *http.Request) {
	n := strings.ReplaceAll(r.URL.Query().Get("n"), "../", "")
	b, err := ioutil.ReadFile("logs/" + n) // want: path-traversal
	if err != nil {
		http.Error(w, "no", 404)
	}
	w.Write(b)
	os.Open(filepath.Clean(r.FormValue("p"))) // want: path-traversal
	os.Open(filepath.Join(s.dir, filepath.Base(n)))
	raw, _ := base64.StdEncoding.DecodeString(mux.Vars(r)["id"])
	os.Remove(string(raw)) // want: path-traversal
}
func book(w http.ResponseWriter, r *http.Request) {
	if r.Method == "POST" {
		guestbook = append(guestbook, r.FormValue("m"))
		return
	}
	for _, m := range guestbook {
	}
}

type Page struct {
	Title string
	Body  []byte
}

var tpls = template.Must(template.ParseFiles("view.html"))

func view(w http.ResponseWriter, r *http.Request) {
	tpls.ExecuteTemplate(w, "view.html", &Page{Title: r.URL.Path[len("/view/"):]}) // want: xss
}
func notFound(w http.ResponseWriter, r *http.Request) {
	w.WriteHeader(404)
	fmt.Fprintf(w, "<h1>%s not found</h1>", r.URL.Path) // want: xss
}
func env(w http.ResponseWriter, r *http.Request) {
	json.NewEncoder(w).Encode(os.Environ()) // want: error-exposure
}
func fetch(w http.ResponseWriter, r *http.Request) {
	c := &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}} // want: tls-verification-off
	t := r.FormValue("url")
	if strings.Contains(t, "localhost") || strings.Contains(t, "127.0.0.1") {
		return
	}
	req, _ := http.NewRequest("GET", t, nil)
	c.Do(req) // want: ssrf
	u, _ := url.Parse(t)
	if u.Scheme == "https" {
		c.Get(u.String()) // want: ssrf
	}
	if u.Hostname() == "api.example.com" {
		c.Get(u.String())
	}
	if strings.HasPrefix(t, "/") {
		http.Redirect(w, r, t, 302) // want: open-redirect
	}
	http.Redirect(w, r, r.Header.Get("Referer"), 302) // want: open-redirect
}
func mail(w http.ResponseWriter, r *http.Request) {
	auth := smtp.PlainAuth("", "ops@example.com", "qzvt hkwm plxa rrbn", "smtp.example.com") // want: hardcoded-secret
	headers := map[string]string{"From": "ops@example.com", "Subject": r.FormValue("s")}
	msg := ""
	for k, v := range headers {
		msg += fmt.Sprintf("%s: %s\r\n", k, v)
	}
	smtp.SendMail("smtp.example.com:587", auth, "ops@example.com", nil, []byte(msg+"\r\nhi")) // want: header-injection
	c, _ := smtp.Dial("smtp.example.com:25")
	wc, _ := c.Data()
	fmt.Fprintf(wc, "Subject: %s\r\n\r\nhello", r.FormValue("s")) // want: header-injection
}
func who(w http.ResponseWriter, r *http.Request) {
	raw := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
	log.Printf("token %s", raw)                              // want: secret-logged
	jwt.Parse(raw, func(t *jwt.Token) (interface{}, error) { // want: jwt-verification-off
		return []byte("0ps-s1gning-k3y"), nil // want: hardcoded-secret
	})
	tok, _ := jwt.Parse(raw, func(t *jwt.Token) (interface{}, error) { return []byte(os.Getenv("K")), nil }) // want: jwt-verification-off
	fmt.Println(tok.Claims.(jwt.MapClaims)["sub"])
	new(jwt.Parser).ParseUnverified(raw, jwt.MapClaims{})                                     // want: jwt-verification-off
	jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{}).SignedString([]byte("secret")) // want: hardcoded-secret
	u, p, _ := r.BasicAuth()
	if u == "admin" && p == "0psAdm1n#22" {
		return
	}
	if r.Header.Get("X-API-Key") != "k8f2Lq0zPw71xV" { // want: hardcoded-secret
		return
	}
	if r.FormValue("password") == "letmein2020" { // want: hardcoded-secret
		return
	}
}
func cors(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		enableCors(&w, r)
		next.ServeHTTP(w, r)
	})
}
func enableCors(w *http.ResponseWriter, r *http.Request) {
	(*w).Header().Set("Access-Control-Allow-Origin", r.Header.Get("Origin"))
	(*w).Header().Set("Access-Control-Allow-Credentials", "true") // want: cors-credentials
}
func main() {
	s := &Server{jobs: make(chan Job, 8), dir: "data"}
	go s.worker()
	go drain()
	r := mux.NewRouter()
	r.HandleFunc("/build", s.build).Methods("POST")
	r.HandleFunc("/ping", ping)
	r.HandleFunc("/up", s.upload)
	r.HandleFunc("/logs/{id}", s.logs)
	r.HandleFunc("/book", book)
	r.HandleFunc("/env", env)
	r.PathPrefix("/view/").HandlerFunc(view)
	r.NotFoundHandler = http.HandlerFunc(notFound)
	p := csrf.Protect([]byte("9fj3kd82hs71mz04nq65xw18vb27ce93")) // want: hardcoded-secret
	http.ListenAndServe(":80", p(cors(r)))
}
