words:
  pages: '\bhtml'
  # A handler that names such a content type is likely to set it after making the response.
  not-html: 'application (json|xml|pdf|octet)|text (csv|plain|xml)|attachment'
  # A function that checks a password stores in the session the name that it has just verified.
  signing-in: 'passw|\bpwd\b|authenticate'
  # The words start with the function's name.
  password-hashing: '^ ?(\w+ )?((hash|hashed|encrypt|check|verify|store|set|make) (passw|pwd|pw\b|pass\b)|passw\w* (hash|digest)\b)'
  one-time-codes: '(verif\w+|confirm\w*|reset|activation|invit\w+|recovery|security|access|sms|mfa) (code|key|link)'
  # Code that prepares a namespace for what it runs is an interpreter.
  interpreting: '\b(globs?|globals|locals|namespace|ns|compile|interpreter)\b'
  # A message that was translated was written for the user to read.
  translating: 'gettext'
  # A view that takes a key or a signature, or that other sites are meant to call, does not rely on the cookie.
  own-credentials: '\b(requires?|token|basic) (\w+ )?auth|\bauthorize\b|api ?key|bearer|web ?hook|signature|\bcors\b'
  checking-entries: 'commonpath|commonprefix|realpath|relative to|\b(within|inside|issym|islnk)\b'
  unpickling: '^ *setstate'
  accounts: '\b(users?|accounts?)\b'
