# The artificial source and sink of xAST's Go cases. With no grammar, numbers and booleans count too.
language: go
rules:
  - id: xast-flow
    cwe: [20]
    severity: high
    title: The benchmark's source reaches its sink
    why: The case marks this flow as the one to find.
    fix: None; this rule only measures the analysis.
    sink: xast
    from: [remote]
models:
  - {param: __taint_src, source: remote}
  - {call: os/exec.Command, sink: xast, at: args}
