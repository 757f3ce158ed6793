words:
  pages: '\bhtml'
  # A handler that names such a content type is likely to set it after making the response.
  not-html: 'application (json|xml|pdf|octet)|text (csv|plain|xml)|attachment'
  # A function that checks a password stores in the session the name that it has just verified.
  signing-in: 'passw|\bpwd\b|authenticate'
