# The artificial source and sink of xAST's Python cases. With no grammar, numbers and booleans count too.
language: python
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
  - {assign: taint_src, source: remote}
  - {call: os.system, sink: xast}
