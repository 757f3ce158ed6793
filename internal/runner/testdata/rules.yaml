rules:
  - id: any-eval
    languages: [python]
    pattern: eval(...)
    message: eval runs its argument as code
    severity: ERROR
    metadata:
      cwe: "CWE-95: Eval injection"
