package shop

import (
	"net/smtp"

	"github.com/golang-jwt/jwt/v5"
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
