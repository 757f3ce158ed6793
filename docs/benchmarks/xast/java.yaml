# xAST's Java cases count any request data, numbers included, that reaches one of these calls.
language: java
rules:
  - id: xast-flow
    cwe: [20]
    severity: high
    title: Request data reaches an xAST sink
    why: The case is labelled by this flow.
    fix: None; the rule is for measuring.
    sink: xast
    from: [remote]
models:
  - {call: [java.lang.Runtime.exec, org.apache.http.client.methods.HttpGet, cn.hutool.http.HttpRequest.post], sink: xast}
  - {call: java.net.URL.openConnection, sink: xast, at: self}
  - {call: "com.sast.astbenchmark.common.utils.{SinkUtil.sink,CmdUtil.run,HttpUtil.doGet,JDBCUtil.execSql}", sink: xast}
