package f

import (
	"database/sql"
	"os/exec"

	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/basicauth"
	"github.com/gofiber/fiber/v2/middleware/cors"
	"github.com/gofiber/fiber/v2/middleware/session"
)

func Run(db *sql.DB) {
	app := fiber.New()
	session.New(session.Config{CookieHTTPOnly: false})                                                            // want: script-readable-cookie
	app.Use(cors.New(cors.Config{AllowCredentials: true, AllowOriginsFunc: func(o string) bool { return true }})) // want: cors-credentials
	app.Get("/hi", func(c *fiber.Ctx) error {
		c.Set("Content-Type", "text/html")
		return c.SendString("<b>" + c.Query("n") + "</b>") // want: xss
	})
	app.Get("/f", func(c *fiber.Ctx) error {
		return c.Format("hi " + c.Query("n")) // want: xss
	})
	app.Post("/c", func(c *fiber.Ctx) error {
		in := new(struct{ File string })
		c.BodyParser(in)
		exec.Command("sh", "-c", "convert "+in.File).Run() // want: command-injection
		if _, err := db.Exec("delete from x"); err != nil {
			return c.Status(500).JSON(fiber.Map{"e": err.Error()}) // want: error-exposure
		}
		if _, err := db.Exec("delete from y"); err != nil {
			return err
		}
		return c.Redirect(c.Get("Referer")) // want: open-redirect
	})
}
