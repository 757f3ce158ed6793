package ginapi

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"crypto/rsa"
	"fmt"
	"net/http"
	"os"
	"path/filepath"

	"example.com/market/models"
	"github.com/gin-contrib/cors"
	"github.com/gin-contrib/sessions/cookie"
	"github.com/gin-gonic/gin"
	"github.com/google/uuid"
	"github.com/rs/zerolog/log"
	"golang.org/x/crypto/bcrypt"
	"gorm.io/gorm"
)

func Router() *gin.Engine {
	r := gin.Default()
	config := cors.DefaultConfig()
	config.AllowAllOrigins = true
	config.AllowCredentials = true
	r.Use(cors.New(config))                      // want: cors-credentials
	cookie.NewStore([]byte("m4rket-cookie-key")) // want: hardcoded-secret
	r.POST("/register", register)
	r.GET("/products", products)
	return r
}

func allowAll(c *gin.Context) {
	c.Writer.Header().Set("Access-Control-Allow-Origin", "*")
	c.Writer.Header().Set("Access-Control-Allow-Credentials", "true") // want: cors-credentials
}

func register(c *gin.Context) {
	var user models.User
	if err := c.ShouldBindJSON(&user); err != nil {
		c.JSON(400, gin.H{"error": err.Error()})
		return
	}
	log.Info().Str("password", user.Password).Msg("register") // want: secret-logged
	if err := user.Save(); err != nil {
		c.JSON(500, gin.H{"error": err.Error()}) // want: error-exposure
	}
}

func registerSafely(c *gin.Context) {
	var user models.User
	c.BindJSON(&user)
	hash, _ := bcrypt.GenerateFromPassword([]byte(user.Password), 12)
	user.Password = string(hash)
	user.IsAdmin = false
	models.DB.Create(&user)
}

func update(c *gin.Context) {
	var user models.User
	models.DB.First(&user, "id = ?", c.Param("id"))
	var changes map[string]interface{}
	c.ShouldBindJSON(&changes)
	models.DB.Model(&user).Updates(changes) // want: mass-assignment
	models.DB.Model(&user).Select("email").Updates(changes)
	models.DB.Model(&user).Updates(map[string]any{"email": changes["email"]})
	models.DB.Model(&user).Update("password", c.PostForm("password"))       // want: plain-password
	models.DB.Model(&user).Update(c.PostForm("field"), c.PostForm("value")) // want: mass-assignment
}

func products(c *gin.Context) {
	var page models.Page
	var list []models.Product
	c.ShouldBindQuery(&page)
	db := c.MustGet("db").(*gorm.DB)
	db.Scopes(models.Sorted(page)).Find(&list)
	db.Order("price " + page.Dir).Limit(page.Size).Find(&list)
	db.Where("name LIKE ?", "%"+c.Query("q")+"%").Find(&list)
	db.Where(&models.Product{Name: c.Query("q")}).Find(&list)
	db.First(&list, c.Param("id")) // want: sql-injection
	db.Transaction(func(tx *gorm.DB) error {
		return tx.Exec(fmt.Sprintf("DELETE FROM carts WHERE code = '%s'", c.Query("code"))).Error // want: sql-injection
	})
	html := "<ul>"
	for _, p := range list {
		html += fmt.Sprintf("<li>%s %v</li>", p.Name, p.Price)
	}
	c.Data(200, "text/html; charset=utf-8", []byte(html)) // want: xss
}

func files(c *gin.Context) {
	file, _ := c.FormFile("f")
	c.SaveUploadedFile(file, "uploads/"+file.Filename) // want: upload-path
	c.SaveUploadedFile(file, "uploads/"+uuid.NewString()+".png")
	c.File(filepath.Join("uploads", c.Query("name"))) // want: path-traversal
	c.FileFromFS(c.Query("name"), http.Dir("uploads"))
	os.Remove("uploads/" + c.GetString("user"))
	c.String(200, "Hello %s", c.Query("name"))
	c.Redirect(302, c.DefaultQuery("next", "/")) // want: open-redirect
}

func seal(key, text []byte) {
	block, _ := aes.NewCipher(key)
	iv := make([]byte, aes.BlockSize)
	cipher.NewCBCEncrypter(block, iv).CryptBlocks(text, text)                         // want: weak-cipher
	cipher.NewCBCEncrypter(block, []byte("0123456789abcdef")).CryptBlocks(text, text) // want: weak-cipher
	rsa.GenerateKey(rand.Reader, 1024)                                                // want: weak-cipher
	rsa.GenerateKey(rand.Reader, 2048)
}
