rules:
  - id: path-traversal
    cwe: [22]
    severity: high
    title: Path traversal
    why: A name with ".." or a leading slash reaches files outside the intended folder.
    fix: Keep only the base name, or resolve the path and check that it is still inside the folder.
    sink: path
    grammar: path
    from: [remote, archive]
    parameters: forwarded
  - id: file-inclusion
    cwe: [98]
    severity: critical
    title: File inclusion
    why: The sender chooses which file runs as code.
    fix: Map the input to a fixed list of files.
    sink: include
    grammar: path
    from: [remote, browser, local]
    parameters: forwarded
  - id: upload-path
    cwe: [434, 22]
    severity: high
    title: Upload stored under the sender's file name
    why: The sender picks the ending or the folder, and so can plant a script where the server runs it.
    fix: Make up the name yourself, and allow only a fixed list of endings.
    sink: upload
    grammar: upload
    from: [remote]
  - id: archive-extraction
    cwe: [22]
    severity: high
    title: Archive extracted without checking its paths
    why: An entry's name or link can point outside the target folder and overwrite any file.
    fix: Use the library's safe filter, or check each entry's resolved path.
    sink: extract
    grammar: opaque
    from: [remote]
    parameters: unsafe-api
  - id: ssrf
    cwe: [918]
    severity: high
    title: Server-side request forgery
    why: The sender chooses which host the server calls, internal ones included.
    fix: Fix the scheme and host, or check the parsed host against a list.
    sink: url
    grammar: url
    from: [remote]
    parameters: forwarded
  - id: open-redirect
    cwe: [601]
    severity: medium
    title: Open redirect
    why: A link to this site can forward its reader to any other.
    fix: Redirect only to a fixed list of places, or check the parsed host.
    sink: redirect
    grammar: redirect
    from: [remote, browser]
  - id: trust-boundary
    cwe: [501]
    severity: low
    title: Untrusted data in a session
    why: Other code trusts what it reads from the session, and will not check it again.
    fix: Validate the value before storing it.
    sink: session
    grammar: opaque
    from: [remote]
  - id: mass-assignment
    cwe: [915]
    severity: medium
    title: Mass assignment
    why: The sender chooses which fields are written, such as a role or an owner.
    fix: Copy only the fields that the sender may set.
    sink: fields
    grammar: opaque
    from: [remote]
  - id: catastrophic-regex
    cwe: [1333]
    severity: medium
    title: Catastrophic pattern on request data
    why: Nested repetition makes a failing match take exponential time, so one request can stall the server.
    fix: Rewrite the pattern so that no text matches in more than one way.
    sink: slow-match
    grammar: opaque
    from: [remote]
