# Hashes, ciphers, random numbers, TLS and tokens.
language: go
words:
  own-mode: 'xor|counter|\bctr\b|\biv\b|mask|wrap|cmac|tweak'
  made-up-codes: '^ ?(gen|generate|new|make|create) (\w+ )?(code|key)\b|(verif\w*|confirm\w*|invit\w+|sms|access|coupon|voucher) (code|key|link)'
models:
  - {call: ["crypto/{md5,sha1}.{New,Sum}", "crypto.{MD4,MD5,SHA1}.New", "golang.org/x/crypto/{md4,ripemd160}.New"], flag: weak-hash, unless-near: bookkeeping}
  - {call: ["crypto/{md5,sha1,sha256,sha512}.New", "crypto.{MD5,SHA1,SHA256,SHA512}.New", golang.org/x/crypto/md4.New], returns: hash.Hash}
  - {call: ["crypto/{md5,sha1}.Sum", "crypto/sha256.{Sum224,Sum256}", "crypto/sha512.{Sum384,Sum512,Sum512_224,Sum512_256}", "{crypto,golang.org/x/crypto}/sha3.{Sum256,Sum512}", "hash.Hash.{Write,Sum}"], sink: fast-hash, shallow: true}
  - {call: crypto/hmac.New, returns: crypto/hmac.Hash, clean: true}
  - {call: golang.org/x/crypto/pbkdf2.Key, sink: fast-hash, when: {arg2: '/^(\d{1,3}|1000)$/'}}
  - call:
      - crypto/hmac.Hash.{Write,Sum}
      - golang.org/x/crypto/{bcrypt.GenerateFromPassword,bcrypt.CompareHashAndPassword,argon2.IDKey,argon2.Key,scrypt.Key,pbkdf2.Key}
      - crypto/pbkdf2.Key
    clean: true
  - {call: ["crypto/des.{NewCipher,NewTripleDESCipher}", crypto/rc4.NewCipher, "golang.org/x/crypto/{blowfish,cast5,tea,xtea}.NewCipher"], flag: weak-cipher}
  - {call: "crypto/cipher.New{CBCEncrypter,CFBEncrypter,CTR,OFB}", flag: weak-cipher, when: {arg1: '/^[^\x00]+$/'}}
  - {call: ["crypto/cipher.NewGCM{,WithNonceSize,WithTagSize}", "golang.org/x/crypto/chacha20poly1305.{New,NewX}"], returns: crypto/cipher.GCM}
  - {call: crypto/cipher.GCM.Seal, flag: weak-cipher, when: {arg1: '/^[^\x00]+$/'}}
  # A block cipher with no mode around it is ECB.
  - {call: crypto/aes.NewCipher, returns: crypto/aes.Block}
  - {call: crypto/aes.Block.Encrypt, flag: weak-cipher, unless-near: own-mode}
  - {call: crypto/rsa.GenerateKey, flag: weak-cipher, when: {arg1: [512, 768, 1024]}}
  - {value: "crypto/tls.Version{SSL30,TLS10,TLS11}", const: 769}
  - {store: crypto/tls.Config.MinVersion, flag: weak-cipher, when: {value: 769}, unless: {value: uncertain}}
  - {call: math/rand.New, returns: math/rand.Rand, flow: "arg0 => result[source]"}
  - {call: math/rand.NewChaCha8, returns: math/rand.ChaCha8}
  - call: &draw "math/rand{,.Rand}.{Int,Intn,IntN,N,Int31,Int31n,Int32,Int32N,Int63,Int63n,Int64,Int64N,Uint,UintN,Uint32,Uint32N,Uint64,Uint64N,Float32,Float64,Read,Perm}"
    flag: weak-random
    near: secrets
    unless: {"self[source]": "@math/rand.ChaCha8"}
    clean: true
  - {call: *draw, flag: weak-random, near: random-text, unless: {"self[source]": "@math/rand.ChaCha8"}}
  - {call: *draw, flag: weak-random, near: made-up-codes, unless: {"self[source]": "@math/rand.ChaCha8"}}

  - {value: ["net/http.Transport.TLSClientConfig", net/http.Server.TLSConfig], returns: crypto/tls.Config}
  - {value: net/http.DefaultTransport, returns: net/http.Transport}
  - {call: ["crypto/tls.Config.Clone", net/http.Transport.Clone], intrinsic: copy, with: [self]}
  - {store: crypto/tls.Config.InsecureSkipVerify, flag: tls-verification-off, when: {value: true}, unless-near: own-verification}
  - {call: golang.org/x/crypto/ssh.InsecureIgnoreHostKey, flag: tls-verification-off}

  - {call: "github.com/{golang-jwt/jwt,dgrijalva/jwt-go}.{NewParser,Parser}", returns: github.com/golang-jwt/jwt.Parser}
  - {type: github.com/dgrijalva/jwt-go.Parser, extends: github.com/golang-jwt/jwt.Parser}
  # The claims of a token with a good signature are the server's own.
  - {call: ["github.com/{golang-jwt/jwt,dgrijalva/jwt-go}.{Parse,ParseWithClaims}", "github.com/golang-jwt/jwt.Parser.{Parse,ParseWithClaims}"], clean: true}
  - {call: github.com/golang-jwt/jwt.Parser.ParseUnverified, flag: jwt-verification-off, flow: ["arg0 -> arg1", "arg0 -> result"]}
  - {call: "github.com/{golang-jwt/jwt,dgrijalva/jwt-go}.ParseUnchecked", flag: jwt-verification-off}
  - {call: "github.com/{golang-jwt/jwt,dgrijalva/jwt-go}.{Parse,ParseWithClaims}", flag: jwt-verification-off, when: {last: null}}
  - {value: "github.com/{golang-jwt/jwt,dgrijalva/jwt-go}.UnsafeAllowNoneSignatureType", flag: jwt-verification-off}
  - {call: ["*.UnsafeClaimsWithoutVerification", github.com/golang-jwt/jwt.WithoutClaimsValidation, github.com/lestrrat-go/jwx/jwt.ParseInsecure], flag: jwt-verification-off}
  - {call: github.com/lestrrat-go/jwx/jwt.WithVerify, flag: jwt-verification-off, when: {arg0: false}}
