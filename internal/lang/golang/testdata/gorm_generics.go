package app

import (
	"github.com/gin-gonic/gin"
	"gorm.io/gorm"
)

var db *gorm.DB

type User struct{ N string }

func Handle(c *gin.Context) {
	gorm.G[User](db).Order(c.Query("s")).Find(c) // want: sql-injection
}
