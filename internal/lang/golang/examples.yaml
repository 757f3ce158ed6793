sql-injection:
  bad: |
    package app

    import (
        "database/sql"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request, db *sql.DB) {
        db.Exec("DELETE FROM notes WHERE tag = '" + r.FormValue("tag") + "'")
    }
  good: |
    package app

    import (
        "database/sql"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request, db *sql.DB) {
        db.Exec("DELETE FROM notes WHERE tag = ?", r.FormValue("tag"))
    }
nosql-injection:
  bad: |
    package app

    import (
        "net/http"

        "go.mongodb.org/mongo-driver/bson"
        "go.mongodb.org/mongo-driver/mongo"
    )

    func handle(w http.ResponseWriter, r *http.Request, notes *mongo.Collection) {
        notes.Find(r.Context(), bson.M{"$where": "this.tag == '" + r.FormValue("tag") + "'"})
    }
  good: |
    package app

    import (
        "net/http"

        "go.mongodb.org/mongo-driver/bson"
        "go.mongodb.org/mongo-driver/mongo"
    )

    func handle(w http.ResponseWriter, r *http.Request, notes *mongo.Collection) {
        notes.Find(r.Context(), bson.M{"tag": r.FormValue("tag")})
    }
command-injection:
  bad: |
    package app

    import (
        "net/http"
        "os/exec"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        exec.Command("sh", "-c", "host "+r.FormValue("name")).Run()
    }
  good: |
    package app

    import (
        "net/http"
        "os/exec"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        exec.Command("host", "--", r.FormValue("name")).Run()
    }
code-injection:
  bad: |
    package app

    import (
        "net/http"

        "github.com/dop251/goja"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        vm := goja.New()
        vm.RunString("greet('" + r.FormValue("name") + "')")
    }
  good: |
    package app

    import (
        "net/http"

        "github.com/dop251/goja"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        vm := goja.New()
        vm.Set("name", r.FormValue("name"))
        vm.RunString("greet(name)")
    }
expression-injection:
  bad: |
    package app

    import (
        "net/http"

        "github.com/expr-lang/expr"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        expr.Eval("price > "+r.FormValue("least"), nil)
    }
  good: |
    package app

    import (
        "net/http"

        "github.com/expr-lang/expr"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        expr.Eval("price > float(least)", map[string]any{"least": r.FormValue("least")})
    }
template-injection:
  bad: |
    package app

    import (
        "html/template"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        page := template.Must(template.New("").Parse("Hello " + r.FormValue("name")))
        page.Execute(w, nil)
    }
  good: |
    package app

    import (
        "html/template"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        page := template.Must(template.New("").Parse("Hello {{.}}"))
        page.Execute(w, r.FormValue("name"))
    }
ldap-injection:
  bad: |
    package app

    import (
        "net/http"

        "github.com/go-ldap/ldap/v3"
    )

    func handle(w http.ResponseWriter, r *http.Request, conn *ldap.Conn) {
        filter := "(uid=" + r.FormValue("user") + ")"
        conn.Search(ldap.NewSearchRequest("dc=shop", ldap.ScopeWholeSubtree, 0, 0, 0, false, filter, nil, nil))
    }
  good: |
    package app

    import (
        "net/http"

        "github.com/go-ldap/ldap/v3"
    )

    func handle(w http.ResponseWriter, r *http.Request, conn *ldap.Conn) {
        filter := "(uid=" + ldap.EscapeFilter(r.FormValue("user")) + ")"
        conn.Search(ldap.NewSearchRequest("dc=shop", ldap.ScopeWholeSubtree, 0, 0, 0, false, filter, nil, nil))
    }
xpath-injection:
  bad: |
    package app

    import (
        "net/http"

        "github.com/antchfx/xmlquery"
    )

    func handle(w http.ResponseWriter, r *http.Request, doc *xmlquery.Node) {
        xmlquery.Find(doc, "//book[@id='"+r.FormValue("id")+"']")
    }
  good: |
    package app

    import (
        "fmt"
        "net/http"
        "strconv"

        "github.com/antchfx/xmlquery"
    )

    func handle(w http.ResponseWriter, r *http.Request, doc *xmlquery.Node) {
        if id, err := strconv.Atoi(r.FormValue("id")); err == nil {
            xmlquery.Find(doc, fmt.Sprintf("//book[@id='%d']", id))
        }
    }
xss:
  bad: |
    package app

    import (
        "fmt"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        fmt.Fprintf(w, "<h1>%s</h1>", r.FormValue("title"))
    }
  good: |
    package app

    import (
        "fmt"
        "html"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        fmt.Fprintf(w, "<h1>%s</h1>", html.EscapeString(r.FormValue("title")))
    }
header-injection:
  bad: |
    package app

    import (
        "net/http"
        "net/smtp"
    )

    func handle(w http.ResponseWriter, r *http.Request, from string, to []string) {
        subject := r.FormValue("subject")
        smtp.SendMail("localhost:25", nil, from, to, []byte("Subject: "+subject+"\r\n\r\nThank you."))
    }
  good: |
    package app

    import (
        "mime"
        "net/http"
        "net/smtp"
    )

    func handle(w http.ResponseWriter, r *http.Request, from string, to []string) {
        subject := mime.QEncoding.Encode("utf-8", r.FormValue("subject"))
        smtp.SendMail("localhost:25", nil, from, to, []byte("Subject: "+subject+"\r\n\r\nThank you."))
    }
regex-injection:
  bad: |
    package app

    import (
        "net/http"

        "github.com/dlclark/regexp2"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        regexp2.Compile(r.FormValue("word"), regexp2.None)
    }
  good: |
    package app

    import (
        "net/http"

        "github.com/dlclark/regexp2"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        regexp2.Compile(regexp2.Escape(r.FormValue("word")), regexp2.None)
    }
catastrophic-regex:
  bad: |
    package app

    import (
        "net/http"

        "github.com/dlclark/regexp2"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        regexp2.MustCompile(`^(\w+\s?)+$`, regexp2.None).MatchString(r.FormValue("name"))
    }
  good: |
    package app

    import (
        "net/http"

        "github.com/dlclark/regexp2"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        regexp2.MustCompile(`^[\w\s]+$`, regexp2.None).MatchString(r.FormValue("name"))
    }
unsafe-deserialization:
  bad: |
    package app

    import (
        "encoding/gob"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        var cart map[string]any
        gob.NewDecoder(r.Body).Decode(&cart)
    }
  good: |
    package app

    import (
        "encoding/json"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        var cart map[string]any
        json.NewDecoder(r.Body).Decode(&cart)
    }
xxe:
  bad: |
    package app

    import (
        "net/http"

        "github.com/lestrrat-go/libxml2/parser"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        parser.New(parser.XMLParseNoEnt).ParseReader(r.Body)
    }
  good: |
    package app

    import (
        "net/http"

        "github.com/lestrrat-go/libxml2/parser"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        parser.New(parser.XMLParseNoNet).ParseReader(r.Body)
    }
path-traversal:
  bad: |
    package app

    import (
        "net/http"
        "os"
        "path/filepath"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        os.Remove(filepath.Join("/srv/notes", r.FormValue("name")))
    }
  good: |
    package app

    import (
        "net/http"
        "os"
        "path/filepath"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        os.Remove(filepath.Join("/srv/notes", filepath.Base(r.FormValue("name"))))
    }
file-inclusion:
  bad: |
    package app

    import (
        "net/http"
        "plugin"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        plugin.Open("plugins/" + r.FormValue("format") + ".so")
    }
  good: |
    package app

    import (
        "net/http"
        "plugin"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        if format := r.FormValue("format"); format == "csv" || format == "pdf" {
            plugin.Open("plugins/" + format + ".so")
        }
    }
upload-path:
  bad: |
    package app

    import "github.com/gin-gonic/gin"

    func handle(c *gin.Context) {
        file, _ := c.FormFile("photo")
        c.SaveUploadedFile(file, "public/"+file.Filename)
    }
  good: |
    package app

    import (
        "crypto/rand"

        "github.com/gin-gonic/gin"
    )

    func handle(c *gin.Context) {
        file, _ := c.FormFile("photo")
        c.SaveUploadedFile(file, "public/"+rand.Text()+".jpg")
    }
ssrf:
  bad: |
    package app

    import "net/http"

    func handle(w http.ResponseWriter, r *http.Request) {
        http.Get(r.FormValue("feed"))
    }
  good: |
    package app

    import (
        "net/http"
        "net/url"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        http.Get("https://feeds.example.com/" + url.PathEscape(r.FormValue("feed")))
    }
open-redirect:
  bad: |
    package app

    import "net/http"

    func handle(w http.ResponseWriter, r *http.Request) {
        http.Redirect(w, r, r.FormValue("next"), http.StatusFound)
    }
  good: |
    package app

    import (
        "net/http"
        "net/url"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        http.Redirect(w, r, "/pages/"+url.PathEscape(r.FormValue("next")), http.StatusFound)
    }
trust-boundary:
  bad: |
    package app

    import (
        "net/http"

        "github.com/gorilla/sessions"
    )

    func handle(w http.ResponseWriter, r *http.Request, session *sessions.Session) {
        session.Values["plan"] = r.FormValue("plan")
    }
  good: |
    package app

    import (
        "net/http"

        "github.com/gorilla/sessions"
    )

    func handle(w http.ResponseWriter, r *http.Request, session *sessions.Session) {
        if plan := r.FormValue("plan"); plan == "free" || plan == "trial" {
            session.Values["plan"] = plan
        }
    }
mass-assignment:
  bad: |
    package app

    import (
        "github.com/gin-gonic/gin"
        "gorm.io/gorm"
    )

    func handle(c *gin.Context, db *gorm.DB) {
        var changes map[string]any
        c.BindJSON(&changes)
        db.Table("users").Where("id = ?", c.GetInt("user")).Updates(changes)
    }
  good: |
    package app

    import (
        "github.com/gin-gonic/gin"
        "gorm.io/gorm"
    )

    func handle(c *gin.Context, db *gorm.DB) {
        var changes map[string]any
        c.BindJSON(&changes)
        db.Table("users").Where("id = ?", c.GetInt("user")).Update("city", changes["city"])
    }
weak-hash:
  bad: |
    package app

    import (
        "crypto/md5"
        "fmt"
    )

    func fingerprint(document []byte) string {
        return fmt.Sprintf("%x", md5.Sum(document))
    }
  good: |
    package app

    import (
        "crypto/sha256"
        "fmt"
    )

    func fingerprint(document []byte) string {
        return fmt.Sprintf("%x", sha256.Sum256(document))
    }
weak-cipher:
  bad: |
    package app

    import (
        "crypto/cipher"
        "crypto/des"
    )

    func newBlock(key []byte) (cipher.Block, error) {
        return des.NewCipher(key)
    }
  good: |
    package app

    import (
        "crypto/aes"
        "crypto/cipher"
    )

    func newBlock(key []byte) (cipher.Block, error) {
        return aes.NewCipher(key)
    }
weak-random:
  bad: |
    package app

    import (
        "fmt"
        "math/rand"
    )

    func resetToken() string {
        return fmt.Sprint(rand.Int63())
    }
  good: |
    package app

    import "crypto/rand"

    func resetToken() string {
        return rand.Text()
    }
fast-password-hash:
  bad: |
    package app

    import (
        "crypto/sha256"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request, save func([]byte)) {
        digest := sha256.Sum256([]byte(r.FormValue("password")))
        save(digest[:])
    }
  good: |
    package app

    import (
        "net/http"

        "golang.org/x/crypto/bcrypt"
    )

    func handle(w http.ResponseWriter, r *http.Request, save func([]byte)) {
        digest, _ := bcrypt.GenerateFromPassword([]byte(r.FormValue("password")), bcrypt.DefaultCost)
        save(digest[:])
    }
plain-password:
  bad: |
    package app

    import (
        "database/sql"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request, db *sql.DB) {
        db.Exec("INSERT INTO users (password) VALUES (?)", r.FormValue("password"))
    }
  good: |
    package app

    import (
        "database/sql"
        "net/http"

        "golang.org/x/crypto/bcrypt"
    )

    func handle(w http.ResponseWriter, r *http.Request, db *sql.DB) {
        digest, _ := bcrypt.GenerateFromPassword([]byte(r.FormValue("password")), bcrypt.DefaultCost)
        db.Exec("INSERT INTO users (password) VALUES (?)", digest)
    }
secret-logged:
  bad: |
    package app

    import (
        "log"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        log.Printf("sign-in by %q with %q", r.FormValue("user"), r.FormValue("password"))
    }
  good: |
    package app

    import (
        "log"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        log.Printf("sign-in by %q", r.FormValue("user"))
    }
error-exposure:
  bad: |
    package app

    import (
        "database/sql"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request, db *sql.DB) {
        if _, err := db.Exec("DELETE FROM drafts"); err != nil {
            http.Error(w, err.Error(), http.StatusInternalServerError)
        }
    }
  good: |
    package app

    import (
        "database/sql"
        "log"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request, db *sql.DB) {
        if _, err := db.Exec("DELETE FROM drafts"); err != nil {
            log.Print(err)
            http.Error(w, "the drafts were not deleted", http.StatusInternalServerError)
        }
    }
insecure-cookie:
  bad: |
    package app

    import (
        "crypto/rand"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        http.SetCookie(w, &http.Cookie{Name: "session", Value: rand.Text(), HttpOnly: true})
    }
  good: |
    package app

    import (
        "crypto/rand"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        http.SetCookie(w, &http.Cookie{Name: "session", Value: rand.Text(), HttpOnly: true, Secure: true})
    }
script-readable-cookie:
  bad: |
    package app

    import (
        "crypto/rand"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        http.SetCookie(w, &http.Cookie{Name: "session", Value: rand.Text(), Secure: true})
    }
  good: |
    package app

    import (
        "crypto/rand"
        "net/http"
    )

    func handle(w http.ResponseWriter, r *http.Request) {
        http.SetCookie(w, &http.Cookie{Name: "session", Value: rand.Text(), Secure: true, HttpOnly: true})
    }
debug-mode:
  bad: |
    package app

    import "github.com/labstack/echo/v4"

    func server() *echo.Echo {
        e := echo.New()
        e.Debug = true
        return e
    }
  good: |
    package app

    import (
        "os"

        "github.com/labstack/echo/v4"
    )

    func server() *echo.Echo {
        e := echo.New()
        e.Debug = os.Getenv("DEBUG") == "1"
        return e
    }
csrf-disabled:
  bad: |
    package app

    import "github.com/beego/beego/v2/server/web"

    func prepare() {
        web.BConfig.WebConfig.EnableXSRF = false
    }
  good: |
    package app

    import "github.com/beego/beego/v2/server/web"

    func prepare() {
        web.BConfig.WebConfig.EnableXSRF = true
    }
cors-credentials:
  bad: |
    package app

    import "github.com/rs/cors"

    var policy = cors.New(cors.Options{AllowedOrigins: []string{"*"}, AllowCredentials: true})
  good: |
    package app

    import "github.com/rs/cors"

    var policy = cors.New(cors.Options{AllowedOrigins: []string{"https://shop.example.com"}, AllowCredentials: true})
tls-verification-off:
  bad: |
    package app

    import (
        "crypto/tls"
        "net/http"
    )

    var transport = &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}
  good: |
    package app

    import (
        "crypto/tls"
        "net/http"
    )

    var transport = &http.Transport{TLSClientConfig: &tls.Config{MinVersion: tls.VersionTLS12}}
jwt-verification-off:
  bad: |
    package app

    import "github.com/golang-jwt/jwt/v5"

    func claimsOf(token string, key jwt.Keyfunc) (claims jwt.MapClaims, err error) {
        _, _, err = jwt.NewParser().ParseUnverified(token, &claims)
        return claims, err
    }
  good: |
    package app

    import "github.com/golang-jwt/jwt/v5"

    func claimsOf(token string, key jwt.Keyfunc) (claims jwt.MapClaims, err error) {
        _, err = jwt.ParseWithClaims(token, &claims, key, jwt.WithValidMethods([]string{"HS256"}))
        return claims, err
    }
autoescape-off:
  bad: |
    package app

    import "github.com/flosch/pongo2/v6"

    func prepare() {
        pongo2.SetAutoescape(false)
    }
  good: |
    package app

    import "github.com/flosch/pongo2/v6"

    func prepare() {
        pongo2.SetAutoescape(true)
    }
