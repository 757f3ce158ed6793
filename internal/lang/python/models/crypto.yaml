# Hashes, ciphers, random values, tokens, passwords and logs.
language: python
words:
  # The built-in list, but for a bare "session", which in Python is mostly the database's.
  guessable-values: 'passw|passphrase|pwd|secret|token|session ?(id|key)|cookie|nonce|salt|\botp|\bauth(?:\b|en|oriz)|credential|csrf|signature|api ?key|private ?key|\bpin\b|\biv\b|login|remember|captcha|forgot|(?:en|de)crypt|crypt\b'
models:
  - {call: ["hashlib.{md5,sha1}", "{md5,sha}.new"], flag: weak-hash, unless: {usedforsecurity: false}, unless-near: bookkeeping}
  - {call: hashlib.new, flag: weak-hash, when: {"arg0|name": "/^(md[245]|sha-?1?)$/"}, unless: {usedforsecurity: false}, unless-near: bookkeeping}
  - {call: ["Crypto{,dome}.Hash.{MD2,MD4,MD5,SHA,SHA1}.new", "cryptography.hazmat.primitives.hashes.{MD5,SHA1}", "passlib.hash.{hex_md5,hex_sha1,md5_crypt,des_crypt,nthash}.{hash,encrypt}"], flag: weak-hash, unless-near: bookkeeping}
  - {call: &fast ["hashlib.{sha224,sha256,sha384,sha512,sha3_256,sha3_512,blake2b,blake2s}", "Crypto{,dome}.Hash.SHA{256,512}.new"], sink: fast-hash, returns: hashlib.FastHash}
  - {call: *fast, sink: fast-hash, parameters: unsafe-api, near: password-hashing}
  - {call: hashlib.FastHash.update, sink: fast-hash}
  - {call: ["hashlib.{md5,sha1,new,pbkdf2_hmac,scrypt}", "hmac.{new,digest}", "zlib.{crc32,adler32}", "bcrypt.{hashpw,checkpw}", "argon2.PasswordHasher.hash", "werkzeug.security.{generate,check}_password_hash", "django.contrib.auth.hashers.{make,check}_password", "{flask_bcrypt,flask_bcrypt.Bcrypt}.generate_password_hash", "passlib.context.CryptContext.{hash,encrypt}", "cryptography.fernet.Fernet.encrypt", "{jwt,jose.jwt}.encode"], clean: true}
  - {call: ["{hmac,secrets}.compare_digest", "django.utils.crypto.constant_time_compare"], guard: {value: arg0, equals: arg1}}

  - {call: ["Crypto{,dome}.Cipher.{DES,DES3,ARC2,ARC4,Blowfish,CAST,XOR}.new", "cryptography.hazmat.{primitives,decrepit}.ciphers.algorithms.{TripleDES,ARC4,RC2,Blowfish,CAST5,IDEA,SEED}", "cryptography.hazmat.primitives.ciphers.modes.ECB", "pyDes.{des,triple_des}"], flag: weak-cipher}
  - {call: "Crypto{,dome}.Cipher.AES.new", flag: weak-cipher, when: {"arg1|mode": ["@Crypto{,dome}.Cipher.AES.MODE_ECB", absent]}}
  # A fixed IV or nonce.
  - {call: "Crypto{,dome}.Cipher.AES.new", flag: weak-cipher, when: {IV: /./}, unless: {IV: uncertain}}
  - {call: "Crypto{,dome}.Cipher.AES.new", flag: weak-cipher, when: {"arg2|iv": /./}, unless: {"arg2|iv": uncertain}}
  - {call: "Crypto{,dome}.Cipher.{AES,ChaCha20,ChaCha20_Poly1305,Salsa20}.new", flag: weak-cipher, when: {nonce: /./}, unless: {nonce: uncertain}}
  - {call: ["cryptography.hazmat.primitives.ciphers.modes.{CBC,CTR,GCM,CFB,OFB}", "cryptography.hazmat.primitives.ciphers.aead.{AESGCM,ChaCha20Poly1305}.encrypt"], flag: weak-cipher, when: {arg0: /./}, unless: {arg0: uncertain}}
  - {store: "ssl.{SSLContext,create_default_context()}.minimum_version", flag: weak-cipher, when: {value: "@ssl.TLSVersion.{SSLv3,TLSv1,TLSv1_1}"}}
  - {call: ["ssl.SSLContext"], flag: weak-cipher, when: {"arg0|protocol": &old "@ssl.PROTOCOL_{SSLv2,SSLv3,TLSv1,TLSv1_1}"}}
  - {call: ssl.wrap_socket, flag: weak-cipher, when: {ssl_version: *old}}
  - {call: "ssl.{SSLContext,create_default_context()}.set_ciphers", flag: weak-cipher, when: {arg0: '/(^|[: ,])\+?(RC4|3?DES|[ae]?NULL|EXP|LOW)/'}}
  - {call: ["Crypto{,dome}.PublicKey.{RSA,DSA}.generate", rsa.newkeys], flag: weak-cipher, when: {"arg0|bits": [512, 768, 1024]}}
  - {call: "cryptography.hazmat.primitives.asymmetric.{rsa,dsa}.generate_private_key", flag: weak-cipher, when: {key_size: [512, 768, 1024]}}

  - {call: ["random.{,Random.}{random,randint,randrange,randbytes,getrandbits,choice,choices,sample,uniform,normalvariate,gauss,triangular,betavariate,expovariate,lognormvariate}", "numpy.random.{rand,randint,random,choice,bytes}", uuid.uuid1], flag: weak-random, near: guessable-values}
  - {call: "random.{,Random.}{randint,randrange,choice,choices,sample}", flag: weak-random, near: one-time-codes}

  - {call: &decode ["{jwt,jose.jwt,jwt.api_jwt}.decode", jwt.PyJWT.decode], flag: jwt-verification-off, when: {verify: false}}
  - {call: *decode, flag: jwt-verification-off, when: {"options[verify_signature]": false}}
  - {call: *decode, flag: jwt-verification-off, when: {"algorithms[*]": /^none$/}}
  - {call: *decode, flag: jwt-verification-off, when: {"arg2|algorithms": tainted}}
  - {call: "jose.{jwt,jws}.get_unverified_claims", flag: jwt-verification-off}
  - {call: "{jwt,jose.jwt}.encode", flag: jwt-verification-off, when: {"arg2|algorithm": /^none$/}}
  - {call: *decode, flow: "arg0 -> result", resets: true, returns: builtins.dict}

  - {named: "^(new|old|current|confirm|user|plain|raw)?_?(password|passwd|pwd|pass|passphrase)_?[12]?$", source: password}
  - {named: "^(http_)?authorization$", source: password}
  - {value: ["flask.Flask.{secret_key,config.{SECRET_KEY,JWT_SECRET_KEY}}", django.conf.settings.SECRET_KEY], source: password, safe: [fast-hash, storage]}
  - {call: ["logging.{getLogger,getLoggerClass}", "logging.Logger.getChild", "structlog.{get_logger,getLogger}"], clean: true, returns: logging.Logger}
  - {value: ["{flask.Flask,quart.Quart}.logger", loguru.logger], returns: logging.Logger}
  - {call: "{logging,logging.Logger}.{debug,info,warning,warn,error,critical,exception,log}", sink: log, at: [args, "extra="]}
  - {call: builtins.print, sink: log, at: args}
  - {call: ["traceback.{format_exc,format_exception,format_exception_only,format_tb,format_stack}", sys.exc_info], source: error}
  # A dump of the environment or the settings tells a client as much as a stack trace.
  - {call: builtins.dict, source: error, when: {arg0: "@{os.environ,flask.Flask.config}"}}
  - {call: "{os.environ,flask.Flask.config}.{items,copy}", source: error}
  # These carry a message that the program wrote for its user.
  - {type: ["builtins.{ValueError,KeyError}", json.JSONDecodeError, "{django.core.exceptions,django.forms,rest_framework.exceptions,pydantic,marshmallow,jsonschema,jsonschema.exceptions}.ValidationError", "{fastapi,starlette.exceptions,werkzeug.exceptions,aiohttp.web}.HTTPException", "django.core.exceptions.{ObjectDoesNotExist,PermissionDenied}", django.http.Http404, "rest_framework.exceptions.{APIException,AuthenticationFailed,NotFound,ParseError,PermissionDenied}", "{jwt,jwt.exceptions}.{InvalidTokenError,ExpiredSignatureError}"], clean: true}
