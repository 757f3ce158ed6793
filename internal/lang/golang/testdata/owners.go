package app

import (
	"github.com/go-resty/resty/v2"
	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/csrf"
	"github.com/golang-jwt/jwt/v5"
	"go.mongodb.org/mongo-driver/mongo"
)

type owner struct {
	Email   string
	IsAdmin bool
}

func enrol(c *fiber.Ctx, owners *mongo.Collection) {
	sent := new(owner)
	c.BodyParser(sent)
	owners.InsertOne(c.Context(), sent) // want: mass-assignment
	owners.InsertOne(c.Context(), owner{Email: sent.Email})
	c.Cookie(&fiber.Cookie{Name: "jwt", Value: sent.Email}) // want: insecure-cookie, script-readable-cookie
	c.Cookie(&fiber.Cookie{Name: "jwt", Value: sent.Email, Secure: true, HTTPOnly: true})
	resty.New().SetRetryCount(2).R().Get(c.Query("feed")) // want: ssrf
}

func protections() {
	csrf.New(csrf.Config{Next: func(*fiber.Ctx) bool { return true }}) // want: csrf-disabled
	csrf.New(csrf.Config{Next: func(c *fiber.Ctx) bool { return c.Path() == "/hook" }})
}

func subject(raw string, key jwt.Keyfunc) any {
	claims := jwt.MapClaims{}
	jwt.ParseWithClaims(raw, claims, key) // want: jwt-verification-off
	return claims["sub"]
}
