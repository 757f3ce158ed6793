words:
  secrets: 'passw|passphrase|pwd|secret|token|session|cookie|nonce|salt|\botp|\bauth(?:\b|en|oriz)|credential|csrf|signature|api ?key|private ?key|\bpin\b|\biv\b|login|remember|captcha|(?:reset|verification|activation|recovery|confirmation) code|(?:en|de)crypt|crypt\b'
  bookkeeping: 'cache|etag|avatar|uuid|guid|\bslug|colou?r|dedup|\bshard|bucket|file ?name|\btemp|\btmp'
rules:
  - id: weak-hash
    cwe: [328, 327]
    severity: medium
    title: Weak hash
    why: Collisions in MD5 and SHA-1 are cheap, so they prove nothing about data, and passwords hashed with them are quick to guess.
    fix: Use SHA-256 or better, and for passwords Argon2, scrypt or bcrypt.
  - id: weak-cipher
    cwe: [327]
    severity: medium
    title: Weak cipher
    why: DES, RC4, Blowfish and their kin can be broken, and ECB mode shows patterns in the plain text.
    fix: Use AES-GCM or ChaCha20-Poly1305.
  - id: weak-random
    cwe: [338, 330]
    severity: medium
    title: Predictable random value used as a secret
    why: A few outputs of an ordinary generator give away all the others.
    fix: Use the platform's cryptographic generator.
  - id: fast-password-hash
    cwe: [916]
    severity: medium
    title: Password hashed with a fast hash
    why: A stolen table of fast hashes can be guessed at billions of tries a second.
    fix: Use Argon2, scrypt or bcrypt.
    sink: fast-hash
    from: [password]
  - id: plain-password
    cwe: [256, 312]
    severity: medium
    title: Password stored as plain text
    why: Whoever reads the store gets every user's password.
    fix: Store only a hash made by Argon2, scrypt or bcrypt.
    sink: storage
    from: [password]
  - id: secret-logged
    cwe: [532]
    severity: medium
    title: Password written to a log
    why: Logs are kept longer and read more widely than the data store.
    fix: Leave the value out of the message.
    sink: log
    from: [password]
  - id: error-exposure
    cwe: [209]
    severity: low
    title: Error details sent to the client
    why: Messages and stack traces show queries, paths and versions that help an attack.
    fix: Log the details and send a general message.
    sink: response
    grammar: opaque
    from: [error]
