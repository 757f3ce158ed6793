words:
  pages: '\bhtml'
  # A handler that names such a content type is likely to set it after making the response.
  not-html: 'application (json|xml|pdf|octet)|text (csv|plain|xml)|attachment'
