package controllers

import (
	"encoding/json"
	"fmt"
	"html/template"
	"log"
	"net/http"
	"strings"

	"clinic/util"
	"github.com/julienschmidt/httprouter"
)

type Patient struct{}
type row struct {
	ID          int
	Name, Notes string
}

var loginTpl = template.Must(template.New("l").Funcs(template.FuncMap{"raw": func(s string) template.HTML {
	return template.HTML(s) // want: xss
}}).Parse(`<html><p>{{raw .Msg}}</p><p>{{.Who}}</p></html>`))

func (Patient) LoginPage(w http.ResponseWriter, r *http.Request, _ httprouter.Params) {
	loginTpl.Execute(w, map[string]string{"Msg": r.URL.Query().Get("msg"), "Who": r.FormValue("who")})
}
func (Patient) Login(w http.ResponseWriter, r *http.Request, _ httprouter.Params) {
	r.ParseForm()
	user, pass := r.Form["username"][0], r.Form["password"][0]
	var id int
	err := util.DB.QueryRow("select id from staff where name='" + user + "' and pw='" + util.Hash(pass) + "'").Scan(&id) // want: sql-injection
	if err != nil {
		util.JSON(w, util.Reply{false, err.Error()})
		return
	}
	tok := util.RandSeq(20)
	http.SetCookie(w, &http.Cookie{Name: "session", Value: tok}) // want: insecure-cookie, script-readable-cookie
	w.Header().Add("Set-Cookie", "auth_token="+tok+"; Path=/")   // want: insecure-cookie, script-readable-cookie
	w.Header().Add("Set-Cookie", "auth_token="+tok+"; Path=/; Secure; HttpOnly")
	w.Header().Set("Refresh", "2; url=/patients?u="+user)
}
func (Patient) Register(w http.ResponseWriter, r *http.Request, _ httprouter.Params) {
	u, p := r.PostFormValue("user"), r.PostFormValue("password")
	stmt, _ := util.DB.Prepare("INSERT staff SET name=?, password=?")
	stmt.Exec(u, p)                                                // want: plain-password
	util.DB.Exec("INSERT INTO staff(name,pass) VALUES(?,?)", u, p) // want: plain-password
	util.DB.Exec("INSERT INTO staff(name,pass) VALUES(?,?)", u, util.Hash2(u, p))
	util.DB.Exec(fmt.Sprintf("INSERT INTO staff(name,password) VALUES('%s','%s')", u, p)) // want: sql-injection, plain-password
	fmt.Fprintf(w, "Welcome %s, <a href='/login'>sign in</a>", u)                         // want: xss
}

type filter struct {
	Active bool
	Ward   string
	Limit  int
}

func (Patient) List(w http.ResponseWriter, r *http.Request, _ httprouter.Params) {
	active := r.FormValue("active") == "1"
	util.DB.Query(fmt.Sprintf("select * from p where active=%t", active))
	util.DB.Query(fmt.Sprintf("select * from p where active=%v", strings.Contains(r.FormValue("a"), "y")))
	var f filter
	json.NewDecoder(r.Body).Decode(&f)
	util.DB.Query(fmt.Sprintf("select * from p where active=%v limit %v", f.Active, f.Limit))
	util.DB.Query(fmt.Sprintf("select * from p where ward=%q", f.Ward)) // want: sql-injection
	var conds []string
	for k, v := range r.URL.Query() {
		conds = append(conds, k+" = ?")
		_ = v
	}
	rows, err := util.DB.Query("select id,name,notes from p where " + strings.Join(conds, " and ")) // want: sql-injection
	if err != nil {
		http.Error(w, "db: "+err.Error(), 500) // want: error-exposure
		return
	}
	out := "<table>"
	for rows.Next() {
		var p row
		rows.Scan(&p.ID, &p.Name, &p.Notes)
		out += "<tr><td>" + p.Name + "</td></tr>"
	}
	w.Write([]byte(out + "</table>")) // want: xss
}
func (Patient) Show(w http.ResponseWriter, r *http.Request, ps httprouter.Params) {
	var p row
	util.DB.QueryRow("select name,notes from p where id=?", ps.ByName("id")).Scan(&p.Name, &p.Notes)
	util.DB.Exec("update seen set n=n+1 where id=" + ps[0].Value)           // want: sql-injection
	util.DB.Exec("update seen set n=n+1 where w=" + util.Cookie(r, "ward")) // want: sql-injection
	util.Render(w, "patient", p)
}
func (Patient) Note(w http.ResponseWriter, r *http.Request, ps httprouter.Params) {
	n := strings.Replace(r.FormValue("n"), "<script>", "", -1)
	data := map[string]interface{}{}
	data["n"] = template.HTML(n)                                                  // want: xss
	data["j"] = template.JS("var n='" + n + "'")                                  // want: xss
	t, _ := template.New("x").Parse("<h1>Note " + r.FormValue("title") + "</h1>") // want: template-injection
	t.Execute(w, data)
}
func (Patient) Edit(w http.ResponseWriter, r *http.Request, ps httprouter.Params) {
	var m map[string]interface{}
	json.NewDecoder(r.Body).Decode(&m)
	for k, v := range m {
		util.DB.Exec("update p set "+k+"=? where id=?", v, ps.ByName("id")) // want: sql-injection
	}
	fmt.Fprintln(w, "Hello, "+r.FormValue("name"))
	if _, err := util.DB.Exec("update p set t=now()"); err != nil {
		fmt.Fprint(w, err) // want: error-exposure
	}
}
func (Patient) Delete(w http.ResponseWriter, r *http.Request, ps httprouter.Params) {
	util.DB.Exec("delete from p where id=?", ps.ByName("id"))
}
