server.error.include-stacktrace: always
