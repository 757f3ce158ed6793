package app

import (
	"crypto/sha256"
	"database/sql"
	"fmt"
	"net/http"

	"github.com/astaxie/beego"
	"github.com/gorilla/handlers"
	"github.com/unrolled/render"
	"golang.org/x/crypto/pbkdf2"
)

func changePassword(w http.ResponseWriter, r *http.Request, db *sql.DB, salt []byte) {
	db.Exec("UPDATE users SET password = ?", r.FormValue("newPass"))                        // want: plain-password
	_, err := db.Exec("REPLACE INTO users (password) VALUES (?)", r.FormValue("password1")) // want: plain-password
	render.New().JSON(w, 500, err.Error())                                                  // want: error-exposure
	pbkdf2.Key([]byte(r.FormValue("pw")), salt, 10, 32, sha256.New)                         // want: fast-password-hash
	pbkdf2.Key([]byte(r.FormValue("pw")), salt, 600000, 32, sha256.New)
}

func anyColumns(w http.ResponseWriter, db *sql.DB, count int) {
	values, pointers := make([]any, count), make([]any, count)
	for i := range values {
		pointers[i] = &values[i]
	}
	db.QueryRow("SELECT * FROM users").Scan(pointers...)
	fmt.Fprintf(w, "<td>%v</td>", values[0]) // want: xss
}

func origins(own string) {
	handlers.CORS(handlers.AllowedOriginValidator(func(string) bool { return true }), handlers.AllowCredentials()) // want: cors-credentials
	handlers.CORS(handlers.AllowedOriginValidator(func(origin string) bool { return origin == own }), handlers.AllowCredentials())
}

type profile struct{ beego.Controller }

func (p *profile) Post() {
	p.Ctx.WriteString("<b>" + p.Input().Get("name")) // want: xss
}
