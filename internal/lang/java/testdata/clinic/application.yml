server:
  error:
    include-stacktrace: always # want: error-exposure
  servlet.session.cookie:
    secure: true
    http-only: false # want: script-readable-cookie
---
management:
  endpoints:
    web:
      exposure:
        include:
          - health
          - "*" # want: debug-mode
