words:
  pages: '\bhtml'
  # A handler that names such a content type is likely to set it after making the response.
  not-html: 'application (json|xml|pdf|octet)|text (csv|plain|xml)|attachment'
  # A function that checks a password stores in the session the name that it has just verified.
  signing-in: 'passw|\bpwd\b|authenticate'
  # The words start with the function's name.
  password-hashing: '^ ?(\w+ )?((hash|hashed|encrypt|check|verify|store|set|make) (passw|pwd)|passw\w* (hash|digest)\b)'
  one-time-codes: '(verif\w+|confirm\w*|reset|activation|invit\w+|recovery|security|access|sms|mfa) (code|key|link)'
