words:
  guessable: 'token|secret|passw|nonce|\bsalt|\botp|session ?(?:id|key)|api ?key|csrf|\bpin\b|(?:verif\w*|reset|auth|login|invite|access) code|captcha|\biv\b'
  verifying: 'verify'
  origin-checks: '\b(?:includes|index of|test|match|some|has|(?:starts|ends) with|is \w+)\b|allowed|whitelist|develop|production'
  credentialed: 'allow.?credentials'
  environment: 'develop|production|\benv\b'
