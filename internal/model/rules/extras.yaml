rules:
  - id: hardcoded-secret
    cwe: [798]
    severity: high
    title: Hard-coded secret
    why: Everyone who can read the code, its history or a build of it has the secret, and changing it takes a release.
    fix: Replace the secret, and read the new one from the environment or a secret store.
  - id: missing-authentication
    cwe: [306, 862]
    severity: medium
    title: Route without the authentication that its siblings have
    why: Anyone who finds the address can use it without logging in.
    fix: Give the route the same guard as its siblings, or guard the whole router.
