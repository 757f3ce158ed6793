# Hashes, ciphers, random numbers, TLS and tokens.
language: java
models:
  - {call: java.security.MessageDigest.getInstance, returns: java.security.MessageDigest, clean: true}
  - {call: [java.security.MessageDigest.getInstance, "org.apache.commons.codec.digest.DigestUtils{,.getDigest}"], flag: weak-hash, when: {arg0: "/^(md[245]|sha-?1?)$/"}, unless-near: bookkeeping}
  - {call: java.security.Signature.getInstance, flag: weak-hash, when: {arg0: "/^(md[25]|sha-?1)with/"}}
  - {value: "org.apache.commons.codec.digest.MessageDigestAlgorithms.{MD2,MD5}", const: MD5}
  - {value: org.apache.commons.codec.digest.MessageDigestAlgorithms.SHA_1, const: SHA-1}
  - call:
      - org.apache.commons.codec.digest.DigestUtils.{md2,md2Hex,md5,md5Hex,sha,shaHex,sha1,sha1Hex,getMd5Digest,getSha1Digest}
      - org.springframework.util.DigestUtils.{md5Digest,md5DigestAsHex}
      - com.google.common.hash.Hashing.{md5,sha1}
      - cn.hutool.crypto.{SecureUtil.md5,SecureUtil.sha1,digest.DigestUtil.md5Hex,digest.DigestUtil.sha1Hex}
    flag: weak-hash
    unless-near: bookkeeping
  - call:
      - java.security.MessageDigest.{update,digest}
      - org.apache.commons.codec.digest.DigestUtils.{md5,sha1,sha256,sha384,sha512}{,Hex}
      - org.springframework.util.DigestUtils.{md5Digest,md5DigestAsHex}
      - com.google.common.hash.Hashing.{md5,sha1,sha256,sha384,sha512}().{hashString,hashBytes,hashUnencodedChars}
    sink: fast-hash
  - call:
      - org.springframework.security.crypto.{password.PasswordEncoder,bcrypt.BCryptPasswordEncoder,argon2.Argon2PasswordEncoder,scrypt.SCryptPasswordEncoder,password.Pbkdf2PasswordEncoder}.{encode,matches}
      - org.{mindrot.jbcrypt,springframework.security.crypto.bcrypt}.BCrypt.{hashpw,checkpw}
      - javax.crypto.{Mac.doFinal,SecretKeyFactory.generateSecret,spec.PBEKeySpec}
      - java.security.MessageDigest.isEqual
    clean: true
  - {call: javax.crypto.Cipher.doFinal, safe: [storage, log, fast-hash]}
  - {call: javax.crypto.Cipher.getInstance, returns: javax.crypto.Cipher, clean: true}
  # A bare "AES" means ECB. RSA's "ECB" is only a name.
  - call: javax.crypto.Cipher.getInstance
    flag: weak-cipher
    when: {arg0: '/^(des|desede|tripledes|rc[245]|arcfour|blowfish)\b|^pbewith(md5|sha1)and|^aes(_\d+)?($|.ecb)|^rsa.*nopadding/'}
  - {call: javax.crypto.NullCipher, flag: weak-cipher}
  - {call: javax.crypto.spec.PBEKeySpec, flag: fast-password-hash, when: {arg2: '/^\d{1,3}$/'}}
  - {call: javax.crypto.spec.IvParameterSpec, flag: weak-cipher, when: {arg0: '/^[^\x00]+$/'}, unless: {arg0: tainted}}
  - {call: javax.crypto.spec.GCMParameterSpec, flag: weak-cipher, when: {arg1: '/^[^\x00]+$/'}, unless: {arg1: tainted}}
  - {call: javax.crypto.spec.IvParameterSpec.constantBytes, flag: weak-cipher}
  - {call: java.lang.String.equalsStoredPassword, sink: storage, shallow: true}
  - {call: java.security.KeyPairGenerator.getInstance, new: record, returns: java.security.KeyPairGenerator, flow: "arg0 => result[algorithm]"}
  - {call: java.security.KeyPairGenerator.initialize, flag: weak-cipher, when: {"self[algorithm]": [RSA, DSA, DH], arg0: [512, 768, 1024]}}
  - {call: javax.net.ssl.SSLContext.getInstance, flag: weak-cipher, when: {arg0: [SSLv2, SSLv3, TLSv1, TLSv1.1]}}
  - {call: javax.crypto.spec.SecretKeySpec, flow: "last => result[algorithm]"}
  - {call: javax.crypto.spec.SecretKeySpec.getAlgorithm, flow: "self[algorithm] => result"}

  - {call: java.util.concurrent.ThreadLocalRandom.current, returns: java.util.Random}
  - {type: [java.util.concurrent.ThreadLocalRandom, java.util.SplittableRandom, java.util.random.RandomGenerator], extends: java.util.Random}
  - {call: [java.util.Random, java.util.SplittableRandom, java.util.concurrent.ThreadLocalRandom.current, java.util.random.RandomGenerator.getDefault], new: record, returns: java.util.Random, flow: "true => result[predictable]"}
  - {call: [java.security.SecureRandom, "java.security.SecureRandom.{getInstance,getInstanceStrong}"], returns: java.security.SecureRandom, clean: true}
  - {call: "java.util.Random.{nextInt,nextLong,nextFloat,nextDouble,nextGaussian,nextBytes,ints,longs}", flag: weak-random, when: {"self[predictable]": true}, near: secrets}
  - {call: java.util.Random.nextInt, flag: weak-random, when: {"self[predictable]": true}, near: random-text}
  - call:
      - java.lang.{Math,StrictMath}.random
      - org.apache.commons.{lang,lang3}.RandomStringUtils.{random,randomAlphanumeric,randomAlphabetic,randomNumeric,randomAscii}
      - org.apache.commons.{lang.math,lang3}.RandomUtils.{nextLong,nextBytes}
    flag: weak-random
    near: secrets
    unless: {last: "@java.security.SecureRandom"}

  - call:
      - org.apache.{http.conn.ssl,hc.client5.http.ssl}.{NoopHostnameVerifier,TrustAllStrategy,TrustSelfSignedStrategy,AllowAllHostnameVerifier}
      - javax.net.ssl.TrustManager.acceptAnyPeer
    flag: tls-verification-off
  - value:
      - org.apache.{http.conn.ssl,hc.client5.http.ssl}.{NoopHostnameVerifier,TrustAllStrategy}.INSTANCE
      - org.apache.http.conn.ssl.{SSLSocketFactory,SSLConnectionSocketFactory}.ALLOW_ALL_HOSTNAME_VERIFIER
      - io.netty.handler.ssl.util.InsecureTrustManagerFactory.INSTANCE
    flag: tls-verification-off
  - call: ["javax.net.ssl.HttpsURLConnection.{setHostnameVerifier,setDefaultHostnameVerifier}", "*.{hostnameVerifier,setHostnameVerifier,setSSLHostnameVerifier}"]
    flag: tls-verification-off
    when: {arg0: function, arg0.result: true}
  - {call: ["*.loadTrustMaterial", "org.apache.{http,hc.core5}.ssl.SSLContextBuilder.loadTrustMaterial"], flag: tls-verification-off, when: {last: function, last.result: true}}
  - {call: "java.util.Properties.{put,setProperty}", flag: tls-verification-off, when: {arg0: '/^mail\.\w+\.ssl\.trust$/', arg1: "*"}}
  - {call: com.jcraft.jsch.JSch.getSession, returns: com.jcraft.jsch.Session}
  - {call: ["com.jcraft.jsch.{JSch,Session}.setConfig", java.util.Properties.put], flag: tls-verification-off, when: {arg0: StrictHostKeyChecking, arg1: "no"}}

  - {call: "io.jsonwebtoken.Jwts.{parser,parserBuilder}", returns: io.jsonwebtoken.JwtParser}
  - {type: io.jsonwebtoken.JwtParserBuilder, extends: io.jsonwebtoken.JwtParser}
  - {call: "io.jsonwebtoken.JwtParser.{setSigningKey,setSigningKeyResolver,verifyWith,keyLocator,require,requireIssuer,requireAudience,requireSubject,setAllowedClockSkewSeconds,clockSkewSeconds,setClock,clock,build}", flow: "self => result"}
  # The claims of a token with a good signature are the server's own.
  - {call: "io.jsonwebtoken.JwtParser.{parseClaimsJws,parseSignedClaims}", clean: true}
  - {call: com.auth0.jwt.JWT.require, returns: com.auth0.jwt.JWTVerifier}
  - {type: com.auth0.jwt.interfaces.JWTVerifier, extends: com.auth0.jwt.JWTVerifier}
  - {call: "com.auth0.jwt.JWTVerifier.*", returns: com.auth0.jwt.JWTVerifier}
  - {call: com.auth0.jwt.JWTVerifier.verify, clean: true}
  # Unlike parseClaimsJws, these accept a token whose signature was cut off.
  - {call: "io.jsonwebtoken.JwtParser.{parse,parseClaimsJwt,parsePlaintextJwt,parseUnsecuredClaims,unsecured}", flag: jwt-verification-off}
  - {call: [com.auth0.jwt.algorithms.Algorithm.none, com.nimbusds.jwt.PlainJWT.parse, "org.jose4j.jwt.consumer.JwtConsumerBuilder.{setSkipSignatureVerification,setDisableRequireSignature}"], flag: jwt-verification-off}
  - {call: [com.auth0.jwt.JWT.decode, "com.nimbusds.jwt.{SignedJWT,JWTParser}.parse"], flag: jwt-verification-off, unless-near: verified-too}
  # A key is looked up before the signature is checked, so the header is the sender's.
  - {override: "io.jsonwebtoken.{SigningKeyResolver,SigningKeyResolverAdapter,LocatorAdapter}.{resolveSigningKey,resolveSigningKeyBytes,locate}", params: remote, route: false}
