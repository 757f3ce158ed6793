words:
  own-verification: 'verify peer certificate|verify connection'
  markup: '\bhtml\b'
  configured: '\benv\b|getenv|config|\bcfg\b|\bconf\b|\bflag\b|\bdev|setting'
  # A helper that draws a string of random letters mostly makes tokens, whatever its callers name them.
  random-text: '\brand(om)? (str|code|key|id\b|seq|text)|abcdefghijk'
  hashing: 'hash'
