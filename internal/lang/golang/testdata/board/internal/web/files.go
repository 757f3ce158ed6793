package web

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/smtp"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

const root = "/srv/files"

func Uncleaned(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimSpace(r.FormValue("name"))
	if strings.HasPrefix(name, "..") {
		return
	}
	os.ReadFile(filepath.Join(root, name)) // want: path-traversal
}

func Rooted(w http.ResponseWriter, r *http.Request) {
	os.ReadFile(filepath.Join(root, path.Clean("/"+r.FormValue("name"))))
	os.ReadFile(filepath.Join(root, strings.ReplaceAll(r.FormValue("name"), "../", ""))) // want: path-traversal
	os.ReadFile(filepath.Join(root, path.Clean(r.URL.Path)))
}

func Upload(w http.ResponseWriter, r *http.Request) {
	file, header, err := r.FormFile("file")
	if err != nil {
		return
	}
	out, _ := os.Create(filepath.Join(root, header.Filename)) // want: path-traversal
	io.Copy(out, file)
	os.Create(filepath.Join(root, filepath.Base(header.Filename)))
	data, _ := io.ReadAll(file)
	zr, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	for _, f := range zr.File {
		os.MkdirAll(filepath.Join(root, f.Name), 0o755) // want: path-traversal
	}
	gz, _ := gzip.NewReader(file)
	untar(tar.NewReader(gz), root)
}

func within(dir, name string) (string, error) {
	target := filepath.Join(dir, name)
	rel, err := filepath.Rel(dir, target)
	if err != nil || rel == ".." || strings.HasPrefix(rel, ".."+string(os.PathSeparator)) {
		return "", errors.New("outside")
	}
	return target, nil
}

func untar(tr *tar.Reader, dir string) error {
	for {
		h, err := tr.Next()
		if err != nil {
			return err
		}
		target, err := within(dir, h.Name)
		if err != nil {
			return err
		}
		os.Create(target)
	}
}

var hostname = regexp.MustCompile(`^[a-zA-Z0-9.-]+$`)
var loose = regexp.MustCompile(`[a-z]+\.[a-z]+`)

func shell(ctx context.Context, line string) ([]byte, error) {
	name, flag := "sh", "-c"
	if runtime.GOOS == "windows" {
		name, flag = "cmd", "/C"
	}
	return exec.CommandContext(ctx, name, flag, line).CombinedOutput() // want: command-injection
}

func Ping(w http.ResponseWriter, r *http.Request) {
	host := r.FormValue("host")
	if loose.MatchString(host) {
		shell(r.Context(), "ping "+host)
	}
	if hostname.MatchString(host) {
		exec.Command("sh", "-c", "ping "+host).Run()
	}
	exec.Command("ping", "-c", "1", host).Run()
	parts := strings.Fields(r.FormValue("cmd"))
	exec.Command(parts[0], parts[1:]...).Run()             // want: command-injection
	exec.Command("python3", "-c", "print("+host+")").Run() // want: command-injection
	exec.Command("sudo", "bash", "-c", "dig "+host).Run()  // want: command-injection
}

func public(raw string) error {
	u, err := url.Parse(raw)
	if err != nil {
		return err
	}
	ips, err := net.LookupIP(u.Hostname())
	if err != nil {
		return err
	}
	for _, ip := range ips {
		if ip.IsLoopback() || ip.IsPrivate() || ip.IsLinkLocalUnicast() {
			return fmt.Errorf("blocked %s", ip)
		}
	}
	return nil
}

func Fetch(w http.ResponseWriter, r *http.Request) {
	target := r.FormValue("url")
	req, _ := http.NewRequestWithContext(r.Context(), "GET", target, nil)
	(&http.Client{}).Do(req) // want: ssrf
	u := url.URL{Scheme: "https", Host: "api.example.com", Path: target}
	http.Get(u.String())
	u = url.URL{Scheme: "https", Host: target}
	http.Get(u.String()) // want: ssrf
	http.Get(fmt.Sprintf("%s/items/%s", os.Getenv("API"), target))
	if public(target) != nil {
		return
	}
	http.Get(target)
}

func Mail(w http.ResponseWriter, r *http.Request) {
	msg := fmt.Sprintf("To: %s\r\nSubject: Welcome\r\n\r\nHello", r.FormValue("to"))
	smtp.SendMail("mail:25", nil, "a@example.com", []string{"b@example.com"}, []byte(msg)) // want: header-injection
}
