datasource:
  password: ${DB_PASSWORD:w1nter-sun} # want: hardcoded-secret
mail:
  password: ${MAIL_PASSWORD}
  api-key: "4f9a1c77e02b" # want: hardcoded-secret
vault:
  password: !vault encrypted
  secret: true
