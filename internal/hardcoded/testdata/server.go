package shop

import (
	"fmt"
	"net/smtp"

	"github.com/gin-gonic/gin"
	"github.com/golang-jwt/jwt/v5"
	"github.com/gorilla/csrf"
	"github.com/gorilla/sessions"
)

const adminPassword = "Autumn!2031" // want: hardcoded-secret

var jwtKey = []byte("my_secret") // want: hardcoded-secret

var store = sessions.NewCookieStore([]byte("crumbs")) // want: hardcoded-secret

type settings struct{ User, Password string }

func issue(t *jwt.Token) {
	_ = settings{User: "shop", Password: "w1nter-sun"} // want: hardcoded-secret
	smtp.PlainAuth("", "shop", "m00nlight", "mail")    // want: hardcoded-secret
	cookie.NewStore([]byte("sesame"))                  // want: hardcoded-secret
	t.SignedString([]byte("sesame"))                   // want: hardcoded-secret
	_ = settings{Password: ""}
}

func serve(raw string) {
	jwt.Parse(raw, func(*jwt.Token) (any, error) { return []byte("sesame"), nil }) // want: hardcoded-secret
	jwt.Parse(raw, func(*jwt.Token) (any, error) { return load("signing"), nil })
	gin.BasicAuth(gin.Accounts{"shop": "m00nlight"})             // want: hardcoded-secret
	csrf.Protect([]byte("sesame"))                               // want: hardcoded-secret
	fmt.Sprintf("%s:%s@tcp(%s)/shop", "shop", "m00nlight", "db") // want: hardcoded-secret
	fmt.Sprintf("%s:%s@tcp(%s)/shop", "shop", load("db"), "db")
}
