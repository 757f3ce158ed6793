rules:
  - id: insecure-cookie
    cwe: [614]
    severity: low
    title: Cookie without the Secure flag
    why: The browser also sends the cookie over plain HTTP, where it can be read.
    fix: Set the Secure flag.
  - id: script-readable-cookie
    cwe: [1004]
    severity: low
    title: Cookie without the HttpOnly flag
    why: Any script in the page can read the cookie.
    fix: Set the HttpOnly flag.
  - id: debug-mode
    cwe: [489, 215]
    severity: medium
    title: Debug mode is on
    why: Debug pages show source and settings, and some offer a console.
    fix: Read the setting from the environment, with off as the default.
  - id: csrf-disabled
    cwe: [352]
    severity: medium
    title: CSRF protection is off
    why: Another site can make a signed-in browser send this request.
    fix: Keep the framework's protection on, and send its token with each form.
  - id: cors-credentials
    cwe: [942, 346]
    severity: medium
    title: CORS open to any origin, with credentials
    why: Any site can read responses in the name of a signed-in user.
    fix: List the origins that may send credentials.
  - id: tls-verification-off
    cwe: [295]
    severity: high
    title: TLS verification is off
    why: Anyone on the network path can pose as the server.
    fix: Keep verification on, and add your own authority to the trust store if needed.
  - id: jwt-verification-off
    cwe: [347]
    severity: high
    title: Token accepted without its signature
    why: Anyone can write a token with any claims.
    fix: Verify the signature with a fixed list of algorithms.
  - id: autoescape-off
    cwe: [79, 116]
    severity: medium
    title: Template escaping is off
    why: Every variable in every template is then written as markup.
    fix: Keep automatic escaping on, and mark single trusted values as safe.
