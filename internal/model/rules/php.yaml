words:
  made-up-secrets: 'token|nonce|salt|secret|\botp|\bpin\b|\biv\b|session ?id|csrf|api ?key|captcha|(?:new|random|rand|generate|gen|temp|reset) ?(?:pass|pwd|key)|(?:reset|verif\w*|confirm\w*|activation|auth\w*) (?:code|key|hash)'
  document-stores: 'mongo|collection'
  integrity: 'passw|\bpass\b|pwd|secret|token|signature|\bsign|\bauth(?:\b|en)|credential|csrf|api ?key|verif|integrity|checksum|digest|session ?id'
  addresses: '\burl\b|\buri\b|webhook|endpoint'
  development: 'wp debug|develop|production|environment|node env|\bis (?:dev|prod)'
  cookie-options: 'options|params|[cx]srf'
  temporary: '\btemp\b|tempnam'
  read-only-forms: 'search|filter'
  # The names of settings with which a library's user turns verification off.
  tls-options: 'ssl ?verify\b|verify ?ssl|verifyname|self signed|insecure'
  any-origin: 'http.origin|allow.origin:? *\*'
  credentials: 'passw|token|session|\bsid\b|\bauth|login|logged|remember|jwt|user ?id|admin|\brole'
rules:
  - id: unsafe-reflection
    cwe: [470, 94]
    severity: high
    title: Function chosen by untrusted data
    why: The sender can name any function, such as one that runs a command.
    fix: Look the name up in a fixed table of allowed functions.
    sink: callable
    grammar: opaque
    from: [remote]
