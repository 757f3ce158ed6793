rules:
  - id: unsafe-reflection
    cwe: [470, 94]
    severity: high
    title: Function chosen by untrusted data
    why: The sender can name any function, such as one that runs a command.
    fix: Look the name up in a fixed table of allowed functions.
    sink: callable
    grammar: opaque
    from: [remote]
