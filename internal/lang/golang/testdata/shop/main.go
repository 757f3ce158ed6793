package main

import (
	"context"
	"fmt"
	"html/template"
	"log"
	"math/rand"
	"net/http"
	"os"
	"path/filepath"
	"strconv"

	"github.com/gin-contrib/cors"
	"github.com/gin-contrib/sessions"
	"github.com/gin-contrib/sessions/cookie"
	"github.com/gin-gonic/gin"
	"github.com/gin-gonic/gin/binding"
	"github.com/gomarkdown/markdown"
	"github.com/redis/go-redis/v9"
	"github.com/sirupsen/logrus"
	"go.mongodb.org/mongo-driver/bson"
	"go.mongodb.org/mongo-driver/bson/primitive"
	"go.mongodb.org/mongo-driver/mongo"
	"shop/models"
)

var reviews *mongo.Collection
var rdb = redis.NewClient(&redis.Options{Addr: "r:6379", Password: "r3d1sPa55w0rd"}) // want: hardcoded-secret

func getenv(k, d string) string {
	if v := os.Getenv(k); v != "" {
		return v
	}
	return d
}

var jwtSecret = getenv("JWT_SECRET", "sh0p-jwt-f4llback") // want: hardcoded-secret

func fail(c *gin.Context, err error) {
	c.AbortWithStatusJSON(500, gin.H{"error": err.Error()}) // want: error-exposure
}
func register(c *gin.Context) {
	var u models.User
	if err := c.ShouldBindJSON(&u); err != nil {
		c.JSON(400, gin.H{"error": err.Error()})
		return
	}
	logrus.WithFields(logrus.Fields{"email": u.Email, "password": u.Password}).Info("signup") // want: secret-logged
	if _, err := u.Save(); err != nil {
		fail(c, err)
	}
}
func login(c *gin.Context) {
	var in map[string]interface{}
	c.BindJSON(&in)
	reviews.FindOne(context.TODO(), bson.M{"user": in["user"], "pw": in["pw"]}) // want: nosql-injection
	reviews.FindOne(context.TODO(), bson.D{{"user", in["user"]}})               // want: nosql-injection
	reviews.FindOne(context.TODO(), bson.M{"user": c.PostForm("user")})
	otp := strconv.Itoa(rand.Intn(900000) + 100000) // want: weak-random
	rdb.Set(c, "otp", otp, 0)
	c.SetCookie("token", otp, 3600, "/", "", false, true) // want: insecure-cookie
	c.Redirect(302, c.DefaultQuery("next", "/"))          // want: open-redirect
}
func account(c *gin.Context) {
	var a models.Account
	models.DB.First(&a, c.Param("id")) // want: sql-injection
	c.ShouldBindWith(&a, binding.JSON)
	models.DB.Save(&a) // want: mass-assignment
}
func patch(c *gin.Context) {
	var in map[string]interface{}
	c.BindJSON(&in)
	models.DB.Model(&models.User{}).Where("id = ?", c.Param("id")).Updates(in) // want: mass-assignment
	var m bson.M
	c.BindJSON(&m)
	reviews.UpdateOne(c, bson.M{"a": 1}, bson.M{"$set": m})    // want: mass-assignment
	reviews.UpdateByID(c, 1, bson.D{{Key: "$set", Value: in}}) // want: mass-assignment
	reviews.Find(c, m)                                         // want: nosql-injection
}
func search(c *gin.Context) {
	q := c.Query("q")
	var ps []models.Product
	models.DB.Scopes(models.Sorted(c.Query("sort"))).Where("name like ?", "%"+q+"%").Find(&ps)
	tx := models.DB.Model(&models.Product{})
	if q != "" {
		tx = tx.Where(fmt.Sprintf("name LIKE '%%%s%%'", q)) // want: sql-injection
	}
	reviews.Find(c, bson.M{"t": primitive.Regex{Pattern: q, Options: "i"}})             // want: regex-injection
	reviews.Find(c, bson.M{"$where": "this.t == '" + q + "'"})                          // want: nosql-injection
	reviews.Aggregate(c, []bson.M{{"$match": bson.M{"$where": "this.t=='" + q + "'"}}}) // want: nosql-injection
	c.Header("Content-Type", "text/html")
	c.String(200, "<h2>Results for %s</h2>", q) // want: xss
}
func profile(c *gin.Context) {
	var u models.User
	models.DB.Where("id = ?", c.Param("id")).First(&u)
	c.HTML(200, "p.html", gin.H{"bio": template.HTML(markdown.ToHTML([]byte(u.Bio), nil, nil))}) // want: xss
	var r struct{ Text string }
	reviews.FindOne(c, bson.M{}).Decode(&r)
	c.Data(200, "text/html; charset=utf-8", []byte("<p>"+r.Text+"</p>")) // want: xss
	if _, err := reviews.InsertOne(c, r); err != nil {
		c.JSON(500, gin.H{"e": err.Error()}) // want: error-exposure
	}
	if err := models.DB.Find(&u).Error; err != nil {
		c.HTML(500, "e.html", gin.H{"e": err.Error()}) // want: error-exposure
	}
}
func avatar(c *gin.Context) {
	form, _ := c.MultipartForm()
	for _, f := range form.File["files"] {
		c.SaveUploadedFile(f, filepath.Join("public", c.PostForm("dir"), f.Filename)) // want: upload-path
	}
	c.FileAttachment("inv/"+c.Query("f"), "i.pdf")      // want: path-traversal
	log.Println("cookie", c.GetHeader("Authorization")) // want: secret-logged
}
func AuthRequired() gin.HandlerFunc {
	return func(c *gin.Context) {
		if sessions.Default(c).Get("u") == nil {
			c.AbortWithStatus(http.StatusUnauthorized)
		}
	}
}
func wipe(c *gin.Context) { models.DB.Where("id = ?", c.Param("id")).Delete(&models.User{}) }
func main() {
	gin.SetMode(gin.DebugMode) // want: debug-mode
	r := gin.Default()
	cfg := cors.DefaultConfig()
	cfg.AllowAllOrigins = true
	cfg.AllowCredentials = true
	r.Use(cors.New(cfg))                                     // want: cors-credentials
	store := cookie.NewStore([]byte("secret"))               // want: hardcoded-secret
	store.Options(sessions.Options{MaxAge: 3600, Path: "/"}) // want: insecure-cookie, script-readable-cookie
	r.Use(gin.CustomRecovery(func(c *gin.Context, rec interface{}) {
		c.String(500, fmt.Sprintf("error: %v", rec)) // want: error-exposure
	}))
	r.POST("/register", register)
	r.POST("/login", login)
	r.GET("/search", search)
	r.GET("/users/:id", AuthRequired(), profile)
	r.PUT("/users/:id", AuthRequired(), account)
	r.PATCH("/users/:id", AuthRequired(), patch)
	r.POST("/users/:id/avatar", AuthRequired(), avatar)
	r.DELETE("/users/:id", wipe) // want: missing-authentication
	r.Run()
}
