package fiberapi

import (
	"os/exec"

	"github.com/gofiber/fiber/v2"
	"github.com/jackc/pgx/v5/pgxpool"
)

func Routes(app fiber.Router, pool *pgxpool.Pool) {
	app.Get("/items/:id", func(c *fiber.Ctx) error {
		id, _ := c.ParamsInt("id")
		page := c.QueryInt("page")
		pool.Exec(c.Context(), "select "+string(rune(id+page)))
		if _, err := pool.Exec(c.Context(), "delete from items where id = "+c.Params("id")); err != nil { // want: sql-injection
			return c.Status(500).JSON(fiber.Map{"error": err.Error()}) // want: error-exposure
		}
		fiber.Get(c.Query("hook")).Bytes()                     // want: ssrf
		return c.Type("html").SendString("<p>" + c.Query("q")) // want: xss
	})
	app.Post("/run", func(c *fiber.Ctx) error {
		job := new(struct{ Script string })
		if err := c.BodyParser(job); err != nil {
			return err
		}
		go func() { exec.Command("bash", "-c", job.Script).Run() }() // want: command-injection
		return nil
	})
}
