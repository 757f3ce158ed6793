package app

import (
	"encoding/json"
	"net/http"
	"os"

	"go.mongodb.org/mongo-driver/bson"
	"go.mongodb.org/mongo-driver/mongo"
	"gorm.io/gorm"
)

type action struct {
	name string
	run  func(argument string) error
}

var actions []action

func erase(file string) error   { return os.Remove(file) } // want: path-traversal
func archive(file string) error { return os.Mkdir(file, 0o700) }

func fetcher() func(string) error {
	return func(address string) error {
		_, err := http.Get(address) // want: ssrf
		return err
	}
}

func setUp() {
	actions = append(actions, action{name: "erase", run: erase}, action{name: "fetch", run: fetcher()})
	archive("old")
}

func perform(r *http.Request) {
	for _, a := range actions {
		a.run(r.FormValue("argument"))
	}
}

type account struct {
	Name     string
	Password string
}

type comment struct {
	Body string
	Role string `json:"-"`
}

func signUp(r *http.Request, db *gorm.DB) {
	var user account
	json.NewDecoder(r.Body).Decode(&user)
	db.Create(&account{Name: user.Name})
	db.Create(&user) // want: plain-password
}

func discuss(r *http.Request, db *gorm.DB) {
	var c comment
	json.NewDecoder(r.Body).Decode(&c)
	db.Create(&c)
}

type member struct{ Name, Role string }

func join(r *http.Request, db *gorm.DB) {
	var m member
	json.NewDecoder(r.Body).Decode(&m)
	db.Create(&m) // want: mass-assignment
	m.Role = "guest"
	db.Create(&m)
}

func search(r *http.Request, users *mongo.Collection) {
	var typed account
	var loose map[string]any
	json.NewDecoder(r.Body).Decode(&typed)
	json.NewDecoder(r.Body).Decode(&loose)
	users.FindOne(r.Context(), bson.M{"name": typed.Name, "city": r.URL.Query().Get("city")})
	users.FindOne(r.Context(), bson.M{"name": loose["name"]}) // want: nosql-injection
}

type page struct{ w http.ResponseWriter }

func (p page) Write(text []byte) (int, error) { return p.w.Write(text) }

func journal(r *http.Request, file *os.File, db *gorm.DB) {
	file.Write([]byte(r.FormValue("line")))
	var several []comment
	json.NewDecoder(r.Body).Decode(&several)
	db.Create(&several)
}

func lax(transport *http.Transport) {
	transport.TLSClientConfig.InsecureSkipVerify = true // want: tls-verification-off
}
