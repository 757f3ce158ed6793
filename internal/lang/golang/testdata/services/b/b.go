package b

import (
	"encoding/json"

	"github.com/beego/beego/v2/client/httplib"
	"github.com/beego/beego/v2/client/orm"
	"github.com/beego/beego/v2/core/logs"
	beego "github.com/beego/beego/v2/server/web"
	"github.com/beego/beego/v2/server/web/filter/cors"
)

type Base struct{ beego.Controller }
type UserController struct{ Base }
type User struct {
	Id                   int
	Name, Password, Role string
}

func (c *UserController) Get() {
	o := orm.NewOrm()
	var us []User
	_, err := o.Raw("select * from user where name='" + c.GetString("n") + "'").QueryRows(&us) // want: sql-injection
	if err != nil {
		c.Ctx.WriteString(err.Error()) // want: error-exposure
	}
	c.Ctx.WriteString("<p>" + us[0].Name + "</p>") // want: xss
	c.Data["q"] = c.Ctx.Input.Param(":q")
	c.TplName = "user.tpl"
	httplib.Get(c.GetString("u")).String()          // want: ssrf
	c.Ctx.SetCookie("token", us[0].Name, 3600, "/") // want: insecure-cookie, script-readable-cookie
}
func (c *UserController) Post() {
	var u User
	json.Unmarshal(c.Ctx.Input.RequestBody, &u)
	logs.Info("new user", u.Name, u.Password) // want: secret-logged
	orm.NewOrm().Insert(&u)                   // want: plain-password, mass-assignment
	qb, _ := orm.NewQueryBuilder("mysql")
	qb.Select("*").From("user").Where("name = '" + u.Name + "'") // want: sql-injection
}
func init() {
	beego.BConfig.RunMode = "dev"                                                                                         // want: debug-mode
	beego.BConfig.WebConfig.EnableXSRF = false                                                                            // want: csrf-disabled
	beego.InsertFilter("*", beego.BeforeRouter, cors.Allow(&cors.Options{AllowAllOrigins: true, AllowCredentials: true})) // want: cors-credentials
	beego.Router("/u", &UserController{})
}
