package echoapi

import (
	"context"
	"net/http"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"github.com/uptrace/bun"
	"go.mongodb.org/mongo-driver/bson"
	"go.mongodb.org/mongo-driver/mongo"
)

type Handler struct {
	DB    *sqlx.DB
	Bun   *bun.DB
	Users *mongo.Collection
}

type account struct {
	Name     string `db:"name"`
	Password string `db:"password"`
}

func bind[T any](c echo.Context) (*T, error) {
	v := new(T)
	if err := c.Bind(v); err != nil {
		return nil, err
	}
	return v, nil
}

func Setup(e *echo.Echo, h *Handler) {
	e.Use(middleware.CSRFWithConfig(middleware.CSRFConfig{Skipper: func(echo.Context) bool { return true }}))                                         // want: csrf-disabled
	e.Use(middleware.CORSWithConfig(middleware.CORSConfig{AllowOriginFunc: func(string) (bool, error) { return true, nil }, AllowCredentials: true})) // want: cors-credentials
	e.Use(middleware.StaticWithConfig(middleware.StaticConfig{Root: "public"}))
	e.POST("/accounts", h.Create)
}

func (h *Handler) Create(c echo.Context) error {
	a, err := bind[account](c)
	if err != nil {
		return echo.NewHTTPError(http.StatusBadRequest, err.Error())
	}
	c.Logger().Infof("new password %s", a.Password)                                      // want: secret-logged
	h.DB.NamedExec("INSERT INTO accounts (name, password) VALUES (:name, :password)", a) // want: plain-password
	h.Users.InsertOne(context.TODO(), bson.M{"name": a.Name, "password": a.Password})    // want: plain-password
	var found []account
	if err := h.DB.Select(&found, "SELECT * FROM accounts WHERE name = '"+a.Name+"'"); err != nil { // want: sql-injection
		return c.String(500, err.Error()) // want: error-exposure
	}
	h.Bun.NewSelect().Model(&found).Where("name = ?", a.Name).Scan(c.Request().Context())
	h.Bun.NewSelect().Model(&found).Where("name = '" + a.Name + "'").Scan(c.Request().Context()) // want: sql-injection
	return c.HTML(200, "<b>"+found[0].Name+"</b>")                                               // want: xss
}

func (h *Handler) Login(c echo.Context) error {
	body := echo.Map{}
	c.Bind(&body)
	h.Users.FindOne(context.TODO(), bson.M{"name": body["name"]})               // want: nosql-injection
	h.Users.FindOne(context.TODO(), bson.D{{Key: "name", Value: body["name"]}}) // want: nosql-injection
	h.Users.FindOne(context.TODO(), bson.M{"name": body["name"].(string)})
	h.Users.FindOne(context.TODO(), bson.M{"name": bson.M{"$regex": c.QueryParam("q")}}) // want: regex-injection
	var a account
	c.Bind(&a)
	h.Users.FindOne(context.TODO(), bson.M{"name": a.Name})
	cookie := new(http.Cookie)
	cookie.Name = "auth"
	cookie.Value = a.Name
	c.SetCookie(cookie) // want: insecure-cookie, script-readable-cookie
	return nil
}
