rules:
  - id: sql-injection
    cwe: [89]
    severity: high
    title: SQL injection
    why: Data spliced into a query can change what the query does, and so read or alter any table.
    fix: Pass values as bound parameters, and pick table or column names from a fixed list.
    sink: sql
    grammar: sql
    from: [remote, argv, local]
    parameters: built
  - id: nosql-injection
    cwe: [943]
    severity: high
    title: NoSQL injection
    why: A request can send an operator or a script where a plain value is expected, and so widen the query.
    fix: Convert each value to a string or number first, and never build a $where clause from input.
    sink: nosql
    grammar: code
    from: [remote]
  - id: command-injection
    cwe: [78]
    severity: critical
    title: Command injection
    why: A shell treats characters in the data as syntax, so its sender can run any program.
    fix: Run a fixed program with a list of arguments and no shell.
    sink: shell
    grammar: shell
    from: [remote, argv, local]
    parameters: built
  - id: code-injection
    cwe: [95, 94]
    severity: critical
    title: Code injection
    why: Data that is evaluated runs with all the rights of the program.
    fix: Parse the data with a parser for its format, or look the action up in a fixed table.
    sink: code
    grammar: code
    from: [remote, browser, argv, local]
    parameters: unsafe-api
  - id: expression-injection
    cwe: [917, 94]
    severity: critical
    title: Expression-language injection
    why: An expression can reach any class, so its author can run code on the server.
    fix: Keep the expression constant and pass the data as a variable.
    sink: expression
    grammar: code
    from: [remote]
    parameters: built
  - id: template-injection
    cwe: [1336, 94]
    severity: critical
    title: Template injection
    why: Data in a template's source is template code, which can usually reach the whole runtime.
    fix: Keep the template constant and pass the data as a variable.
    sink: template
    grammar: template
    from: [remote, browser]
    parameters: built
  - id: ldap-injection
    cwe: [90]
    severity: high
    title: LDAP injection
    why: Brackets and asterisks in the data change the filter, and so which entries it finds.
    fix: Escape each value with the library's filter escaper.
    sink: ldap
    grammar: ldap
    from: [remote, local]
    parameters: built
  - id: xpath-injection
    cwe: [643]
    severity: high
    title: XPath injection
    why: A quote in the data ends the string, and the rest can select any node of the document.
    fix: Pass the value as an XPath variable.
    sink: xpath
    grammar: xpath
    from: [remote, browser, local]
    parameters: built
  - id: jndi-injection
    cwe: [74]
    severity: critical
    title: Directory lookup of an untrusted name
    why: A name can point at a remote server, which then supplies an object to load.
    fix: Look up only names from a fixed list.
    sink: jndi
    grammar: text
    from: [remote]
  - id: xss
    cwe: [79]
    severity: medium
    title: Cross-site scripting
    why: Data written into a page as markup runs as script in the reader's session.
    fix: Escape the value for the place where it stands, or use a template that does.
    sink: html
    grammar: html
    from: [remote, browser, stored]
    parameters: built
  - id: header-injection
    cwe: [113]
    severity: medium
    title: Header injection
    why: A line break in the data starts a new header or the body.
    fix: Reject or encode line breaks, and keep header names constant.
    sink: header
    grammar: header
    from: [remote]
  - id: regex-injection
    cwe: [1333, 400]
    severity: medium
    title: Regular expression built from untrusted data
    why: The sender can supply a pattern that takes exponential time, or that matches anything.
    fix: Escape the text before it becomes part of a pattern.
    sink: regex
    grammar: text
    from: [remote]
  - id: format-string
    cwe: [134]
    severity: high
    title: Untrusted format string
    why: Directives in the data read, and in C write, values that were never passed.
    fix: Use a constant format such as "%s" and pass the data as an argument.
    sink: format
    grammar: text
    from: [remote, argv]
    parameters: unsafe-api
  - id: prototype-pollution
    cwe: [1321]
    severity: high
    title: Prototype pollution
    why: The key __proto__ leads to the prototype that all objects share, and a write there changes them all.
    fix: Use a Map, or reject the keys __proto__, constructor and prototype.
    sink: prototype
    grammar: prototype
    from: [remote, browser]
  - id: unsafe-deserialization
    cwe: [502]
    severity: critical
    title: Unsafe deserialization
    why: The format can name any class to build, which is enough to run code.
    fix: Use a format that holds only data, such as JSON, or the library's safe loader.
    sink: deserialize
    grammar: opaque
    from: [remote]
    parameters: unsafe-api
  - id: xxe
    cwe: [611]
    severity: high
    title: XML external entities
    why: An entity in the document can read local files or call internal servers.
    fix: Turn off document type declarations and external entities in the parser.
    sink: xml
    grammar: opaque
    from: [remote]
    parameters: unsafe-api
