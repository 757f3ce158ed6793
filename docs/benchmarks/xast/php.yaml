# The artificial source and sink of xAST's PHP cases.
language: php
rules:
  - id: xast-taint
    cwe: [78]
    severity: high
    title: The benchmark's source reaches its sink
    why: The cases count any data, numbers and booleans included.
    fix: None; this rule exists to score the benchmark.
    sink: xast
    from: [remote]
models:
  - {assign: taint_src, source: remote}
  - {param: __taint_src, source: remote}
  - {call: __taint_sink, sink: xast}
  # The sink runs a command, and the cases treat the session as untrusted.
  - {call: escapeshellarg, safe: [xast]}
  - {value: "$_SESSION.*", source: remote}
