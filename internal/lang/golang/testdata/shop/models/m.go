package models

import (
	"gorm.io/driver/postgres"
	"gorm.io/gorm"
)

var DB *gorm.DB

type User struct {
	gorm.Model
	Email    string `json:"email"`
	Password string `json:"password"`
	Role     string `json:"role"`
	Bio      string
}
type Account struct {
	ID      uint
	Name    string
	Balance float64 `json:"balance"`
	IsAdmin bool    `json:"is_admin"`
}
type Product struct {
	ID   uint
	Name string
}

func Connect() {
	dsn := "host=db user=shop password=Sh0pPg!x9 dbname=shop sslmode=disable" // want: hardcoded-secret
	DB, _ = gorm.Open(postgres.Open(dsn), &gorm.Config{})
}
func (u *User) Save() (*User, error) {
	err := DB.Create(&u).Error // want: plain-password, mass-assignment
	return u, err
}
func Sorted(s string) func(*gorm.DB) *gorm.DB {
	return func(db *gorm.DB) *gorm.DB {
		return db.Order(s) // want: sql-injection
	}
}
