# Hashes, ciphers, random numbers and signed tokens.
language: php
words:
  # The words start with the function's name, and a parser leaves the check to its caller.
  signatures: '^ ?parse|hmac|verif|signature|\bsig\b|hash equals|\bkid\b'
models:
  - {call: "{md5,sha1}", flag: weak-hash, near: integrity}
  - {call: "{hash,hash_init,hash_file}", flag: weak-hash, when: {"arg0|algo": &broken "/^(md[245]|sha-?1)$/"}, near: integrity}
  - {call: openssl_digest, flag: weak-hash, when: {arg1: *broken}, near: integrity}
  - {call: "{md5,sha1}", sink: fast-hash}
  - {call: hash, sink: fast-hash, at: "arg1|data"}
  - {call: crypt, sink: fast-hash, when: {arg1: [absent, '/^([\w.\/]|\$1\$)/']}}
  - {call: "{md5,sha1,md5_file,sha1_file,hash,hash_file,hash_pbkdf2,password_hash,password_verify,crypt,openssl_encrypt,sodium_crypto_pwhash_str,uniqid}", clean: true}
  # A signature keeps the identity of what it signs, so that checking it shows the data to be the server's own.
  - {call: hash_hmac, returns: signature, flow: "arg1|data -> result", same: true, safe: [all], only: "[0-9]"}
  - {call: hash_equals, guard: {value: arg0, only: "[0-9]"}, when: {arg0: "@signature"}}
  - {call: hash_equals, guard: {value: arg1, only: "[0-9]"}, when: {arg1: "@signature"}}

  - {call: "openssl_{encrypt,decrypt}", flag: weak-cipher, when: {"arg1|cipher_algo": "/^(des|rc[24]|bf|blowfish|cast5|idea)|ecb$/"}}
  - {call: "mcrypt_{encrypt,decrypt,module_open,cbc,cfb}", flag: weak-cipher, when: {arg0: ["@MCRYPT_{DES,3DES,TRIPLEDES,RC2,RC4,ARCFOUR,BLOWFISH}", "/^(des|tripledes|rc2|arcfour|blowfish)$/"]}}
  - {call: "mcrypt_{encrypt,decrypt}", flag: weak-cipher, when: {arg3: ["@MCRYPT_MODE_ECB", ecb]}}
  - {call: "{mcrypt_ecb,phpseclib{,3}.Crypt.{DES,TripleDES,RC2,RC4,Blowfish}}", flag: weak-cipher}

  - {call: "{rand,mt_rand,lcg_value,uniqid,str_shuffle}", flag: weak-random, near: made-up-secrets}
  - {call: "{rand,mt_rand,random_int,random_bytes}", clean: true}

  - {call: "Firebase.JWT.JWT.decode", flag: jwt-verification-off, when: {arg2: false}}
  - {call: "Firebase.JWT.JWT.decode", flag: jwt-verification-off, when: {"arg2[*]": none}}
  - {call: "Firebase.JWT.Key", flag: jwt-verification-off, when: {"arg1|algorithm": none}}
  - {call: "Lcobucci.JWT.{Configuration.forUnsecuredSigner,Signer.None}", flag: jwt-verification-off}
  # A token that is taken apart by hand, with no word of its signature.
  - {call: explode, flow: "true => globals[<dotted>]", when: {arg0: ".", arg1: tainted}}
  - {call: base64_decode, returns: token_part, when: {arg0: tainted, "globals[<dotted>]": true}}
  - {call: json_decode, flag: jwt-verification-off, when: {arg0: "@token_part"}, unless-near: signatures}
