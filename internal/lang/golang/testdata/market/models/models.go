package models

import "gorm.io/gorm"

var DB *gorm.DB

type User struct {
	gorm.Model
	Email    string `json:"email"`
	Password string `json:"password"`
	IsAdmin  bool   `json:"is_admin"`
}

type Product struct {
	ID    uint
	Name  string
	Price float64
}

type Page struct {
	Sort string `form:"sort"`
	Dir  string `form:"dir" binding:"omitempty,oneof=asc desc"`
	Size int    `form:"size"`
}

func Sorted(p Page) func(*gorm.DB) *gorm.DB {
	return func(db *gorm.DB) *gorm.DB {
		return db.Order(p.Sort + " " + p.Dir) // want: sql-injection
	}
}

func (u *User) Save() error {
	return DB.Create(u).Error // want: plain-password, mass-assignment
}
