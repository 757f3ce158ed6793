# Hashes, ciphers, random values, passwords and tokens.
language: javascript
models:
  - {named: "^(new|old|current|confirm|user|plain)?[_-]?(pass(word|wd|phrase)?|pwd)$", source: password}

  - {call: "crypto.{createHash,hash}", flag: weak-hash, when: {arg0: "/^(rsa-)?(md[245]|sha-?1)$/"}, unless-near: bookkeeping}
  - {call: crypto.subtle.digest, flag: weak-hash, when: {arg0: sha-1}, unless-near: bookkeeping}
  - call: [md5, js-md5, blueimp-md5, sha1, js-sha1, "{crypto-js,CryptoJS}.{MD5,SHA1}", "crypto-js.{md5,sha1}", "node-forge.md.{md5,sha1}.create", ts-md5.Md5.hashStr]
    flag: weak-hash
    unless-near: bookkeeping
    clean: true
  # A weak hash has its own finding, whatever it is given.
  - {call: crypto.createHash, returns: crypto.Hash, unless: {arg0: "/^(rsa-)?(md[245]|sha-?1)$/"}}
  - {call: crypto.createHash, returns: crypto.Hmac, when: {arg0: "/^(rsa-)?(md[245]|sha-?1)$/"}}
  - {call: crypto.createHmac, returns: crypto.Hmac, clean: true}
  - {call: crypto.Hash.update, sink: fast-hash, returns: crypto.Hash}
  - {call: crypto.Hmac.update, clean: true, returns: crypto.Hmac}
  - {call: ["{crypto-js,CryptoJS}.{SHA256,SHA512,SHA3}", crypto-js.sha256, sha256, js-sha256, js-sha256.sha256], sink: fast-hash}
  - call: ["{bcrypt,bcryptjs,bcrypt-nodejs,bcrypt-ts,argon2}.{hash,hashSync,compare,compareSync,verify}", "crypto.{scrypt,pbkdf2}{,Sync}", "crypto.{hash,timingSafeEqual}", "{jsonwebtoken}.sign"]
    clean: true

  - {call: "crypto.{createCipheriv,createDecipheriv}", flag: weak-cipher, when: {arg0: "/^(des|rc[24]|bf|blowfish|cast|idea|seed)|ecb/"}}
  - {call: "crypto.{createCipher,createDecipher}", flag: weak-cipher} # they derive the key with one round of MD5
  - {call: "{crypto-js,CryptoJS}.{DES,TripleDES,RC4,RC4Drop,Rabbit,Blowfish}.{encrypt,decrypt}", flag: weak-cipher}
  - {call: "{crypto-js,CryptoJS}.AES.{encrypt,decrypt}", flag: weak-cipher, when: {"arg2[mode]": "@{crypto-js,CryptoJS}.mode.ECB"}}
  - {call: "node-forge.cipher.{createCipher,createDecipher}", flag: weak-cipher, when: {arg0: "/des|rc2|ecb/"}}
  - {call: [Math.random, crypto.pseudoRandomBytes, "{lodash,underscore}.random"], flag: weak-random, near: guessable}

  - {call: [jsonwebtoken.decode, jose.decodeJwt, nestjs.jwt.JwtService.decode], flag: jwt-verification-off, when: {arg0: tainted}, unless-near: verifying}
  - {call: jsonwebtoken.verify, flag: jwt-verification-off, when: {"arg2[algorithms][*]": none}}
  - {call: jsonwebtoken.verify, flag: jwt-verification-off, when: {arg1: ["", false]}, unless: {arg1: unknown}}
  - {call: jsonwebtoken.sign, flag: jwt-verification-off, when: {"arg2[algorithm]": none}}
  - {call: jsonwebtoken.verify, flag: jwt-verification-off, when: {"arg2[algorithms]": tainted}}
  - {call: "express-jwt{,.expressjwt}", flag: jwt-verification-off, when: {"arg0[algorithms][*]": none}}
  - {call: jwt-simple.decode, flag: jwt-verification-off, when: {arg2: true}}
  - {call: jose.UnsecuredJWT.decode, flag: jwt-verification-off}
  # The claims of a verified token are the server's own.
  - {call: [jsonwebtoken.verify, jose.jwtVerify, "nestjs.jwt.JwtService.{verify,verifyAsync,sign,signAsync}"], clean: true}
