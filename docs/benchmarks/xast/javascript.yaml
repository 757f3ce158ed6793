# xAST's artificial source and sink, for its sast-js cases. The rule has no
# grammar, because those cases count numbers and booleans as tainted.
language: javascript
rules:
  - id: xast-taint
    cwe: [20]
    severity: high
    title: The benchmark's source reaches its sink
    why: xAST checks whether an analysis follows this flow.
    fix: None; the flow is the test.
    sink: xast
    from: [remote]
models:
  - {param: [__taint_src, taint_src], source: remote}
  - {call: __taint_sink, sink: xast}
