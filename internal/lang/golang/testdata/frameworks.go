package app

import (
	"fmt"
	"net/http"
	"os"

	"github.com/beego/beego/v2/server/web"
	"github.com/gin-gonic/gin"
	"github.com/go-chi/chi/v5"
	"github.com/gofiber/fiber/v2"
	"github.com/gorilla/mux"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"
	"gorm.io/gorm"
	"xorm.io/xorm"
)

type search struct {
	Name string
	Page int
	Sort string `form:"sort" binding:"oneof=name price"`
}

type shop struct {
	db     *gorm.DB
	rows   *sqlx.DB
	pool   *pgxpool.Pool
	engine *xorm.Engine
}

func (s *shop) gin(c *gin.Context) {
	var form search
	if c.ShouldBindQuery(&form) != nil {
		return
	}
	s.db.Where("name = ?", form.Name).Where(&form).Order(form.Sort).First(nil, form.Page)
	s.db.Model(nil).
		Order(c.Query("sort")) // want: sql-injection
	s.db.Where(fmt.Sprintf("name = '%v'", form.Name)) // want: sql-injection
	s.db.First(nil, c.Param("id"))                    // want: sql-injection
	c.String(http.StatusOK, "<p>%s</p>", form.Name)
	c.Header("Content-Type", "text/html")
	c.Writer.WriteString("Found " + form.Name) // want: xss
}

func (s *shop) echo(c echo.Context) error {
	form := new(search)
	if err := c.Bind(form); err != nil {
		return err
	}
	s.rows.Select(nil, "SELECT * FROM goods WHERE name = $1", form.Name)
	s.rows.Select(nil, "SELECT * FROM goods WHERE name = '"+form.Name+"'") // want: sql-injection
	return c.HTML(http.StatusOK, "<p>"+c.QueryParam("name"))               // want: xss
}

func (s *shop) fiber(c *fiber.Ctx) error {
	s.pool.Exec(c.Context(), "DELETE FROM goods WHERE id = "+c.Params("id")) // want: sql-injection
	c.SendString(c.Query("name"))
	return c.Type("html").SendString(c.Query("name")) // want: xss
}

func (s *shop) routers(w http.ResponseWriter, r *http.Request) {
	s.engine.Table("goods").Where("id = " + mux.Vars(r)["id"]) // want: sql-injection
	http.ServeFile(w, r, "files/"+chi.URLParam(r, "*"))        // want: path-traversal
}

type goods struct{ web.Controller }

func (g *goods) Get() {
	g.Redirect(g.GetString("next"), http.StatusFound) // want: open-redirect
	os.Remove(g.Ctx.Input.Param(":file"))             // want: path-traversal
}

func remember(c *gin.Context) { c.Set("tenant", c.GetHeader("Tenant")) }

func (s *shop) recall(c *gin.Context) {
	s.db.Table(c.GetString("tenant")) // want: sql-injection
	s.db.Table(c.GetString("user"))
}
