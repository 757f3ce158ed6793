words:
  own-verification: 'verify peer certificate|verify connection'
  markup: '\bhtml\b'
  configured: '\benv\b|getenv|config|\bcfg\b|\bconf\b|\bflag\b|\bdev|setting'
  hashing: 'hash'
