package main

import "github.com/gin-gonic/gin"

func main() {
	r := gin.New()
	r.GET("/", func(c *gin.Context) {
		c.HTML(200, "page.tmpl", gin.H{"Term": c.Query("term"), "Tags": []string{c.Query("tag")}})
	})
}
