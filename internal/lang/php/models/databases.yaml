# Database drivers and the query builders that need no framework.
language: php
words:
  persisting: 'persist|flush|\bsave\b'
models:
  - {call: "{mysql_query,mysql_unbuffered_query,mssql_query,sybase_query}", sink: sql}
  - call: "{mysqli_{query,real_query,multi_query,prepare,execute_query,stmt_prepare},mysql_db_query,sqlsrv_{query,prepare},oci_parse,odbc_{exec,prepare,do},db2_{exec,prepare},pg_send_query}"
    sink: sql
    at: "arg1|query"
  - {call: "{pg_query,pg_exec,pg_prepare}", sink: sql, at: last}
  - {call: pg_query_params, sink: sql, at: [arg0, arg1], shallow: true}
  - {call: "{sqlite_query,sqlite_exec,sqlite_array_query,ibase_query}", sink: sql, at: [arg0, arg1]}
  - {call: "{mysqli.{query,real_query,multi_query,prepare,execute_query},mysqli_stmt.prepare,PDO.{query,exec,prepare},SQLite3.{query,exec,prepare,querySingle}}", sink: sql, at: "arg0|query"}
  # A connection often comes from code that is out of view, so its text must show that it is a query.
  - call: "*.{query,exec,execute,prepare,multi_query,real_query,execute_query,querySingle,rawQuery,sql_query,select,run,fetchAll,fetchRow,fetchOne,fetchCol,fetchAssoc,getAll,getRow,getOne,getCol,selectLimit,setQuery}"
    sink: sql
    guess: sql-text
  # Query builders take a condition as text too, and leave it as it is.
  - {call: &conditions "*.{where,andWhere,orWhere,or_where,having}", sink: sql, shallow: true, when: {arg0: &condition '/\w`? *([=<>]|\s(like|in|between)\b)[^\x00]*\x00/'}}
  - {call: *conditions, sink: sql, at: "arg0[0]", shallow: true, when: {"arg0[0]": *condition}}
  - {call: "{RedBeanPHP.,}R.{getAll,getRow,getCol,getCell,getAssoc,exec}", sink: sql}
  - {call: "{RedBeanPHP.,}R.{find,findOne,findAll,count}", sink: sql, at: arg1}
  - {call: "{RedBeanPHP.,}R.{getAll,getRow,find,findOne,findAll,load}", source: stored}
  - {call: "{mysqli_query,pg_query}", sink: storage, at: last, when: {last: &writes "/^\\s*(insert|update|replace) /"}}
  - {call: "{mysql_query,mysqli.query,PDO.{query,exec},SQLite3.{query,exec},*.query}", sink: storage, when: {arg0: *writes}}

  - {call: "{mysqli_connect,mysqli_init}", returns: mysqli, clean: true}
  - {call: "{mysqli.{query,execute_query,store_result},mysqli_{query,execute_query,store_result,stmt_get_result},{mysqli_stmt,*}.get_result}", returns: mysqli_result}
  - {call: "{mysqli.{prepare,stmt_init},mysqli_prepare}", returns: mysqli_stmt}
  - {call: "PDO.{query,prepare}", returns: PDOStatement}
  - {type: "PDOStatement.{Write,Lookup,Texts}", extends: PDOStatement}
  - {call: "{PDO,mysqli,*}.prepare", returns: PDOStatement.Write, when: {arg0: *writes}}
  - {call: mysqli_prepare, returns: PDOStatement.Write, when: {arg1: *writes}}
  - {call: mysqli_stmt_bind_param, sink: storage, at: arg2+, when: {arg0: "@PDOStatement.Write"}}
  - {call: "PDOStatement.Write.{execute,bindParam,bindValue,bind_param}", sink: storage, at: args}
  # If a lookup by equality finds a row, the values that it was given are ones that the database holds.
  - {call: "{PDO,*}.prepare", returns: PDOStatement.Lookup, when: {arg0: '/^\s*select [^?:]* where (\w+ ?= ?\(?[:?]\w*\)?( and )?)+( limit \d+)?;?$/'}}
  - {call: "PDOStatement.Lookup.{bindParam,bindValue}", flow: "arg1 => self[bound][+]"}
  - {call: PDOStatement.Lookup.execute, flow: "arg0 => self[bound][+]"}
  - {call: PDOStatement.Lookup.rowCount, guard: {value: "self[bound]", safe: [html, session]}}
  - {call: "SQLite3{.query,Stmt.execute}", returns: SQLite3Result}
  - {call: SQLite3.prepare, returns: SQLite3Stmt}
  - {call: SQLite3.prepare, returns: PDOStatement.Write, when: {arg0: *writes}}
  - {call: "{pg_query_params,mysqli_execute_query,mysqli.execute_query}", sink: storage, at: last, when: {args: *writes}}
  - {call: pg_insert, sink: storage, at: arg2}
  - {call: "{PDOStatement,mysqli_stmt,SQLite3Stmt,*}.{bindParam,bindValue,bind_param,rowCount,lastInsertId}", clean: true}
  - {call: "{mysql,mysqli,pg}_{num_rows,affected_rows,insert_id,errno}", clean: true}

  - call:
      - "{mysql,mysqli,pg,mssql,sqlsrv,oci,odbc,db2,sqlite}_fetch_{assoc,array,row,object,all}"
      - "{mysqli_result,*}.fetch_{assoc,array,row,object,all}"
      - "{mysqli_stmt_bind_result,{mysqli_stmt,PDOStatement,*}.{bind_result,bindColumn}}"
      - "{PDOStatement.{fetch,fetchAll,fetchObject},SQLite3Result.fetchArray,*.fetchArray}"
    source: stored
    unless: {arg0: "@Totals"}
  - {call: "{mysqli_query,mysql_query,pg_query}", returns: Totals, when: {args: '/^\s*select (count|sum|avg)\([^,]*\)( as)?( \w+)? from /'}}
  - {call: "PDO.{query,prepare}", returns: PDOStatement.Texts, when: {arg0: '/^\s*select (distinct )?[a-z_]*([a-ce-z]|[a-hj-z]d) from /'}} # one column, and no id
  - {call: PDOStatement.Texts.fetchColumn, source: stored}
  - {call: "{SQLite3.querySingle,*.{querySingle,get_var,get_col},wpdb.{get_var,get_col}}", source: stored, when: {arg0: '/^\s*select (distinct )?\w*(name|title|text|body|content|comment|message|question|answer|notes?|description|bio|email) from /'}}
  - {call: "{SQLite3,*}.querySingle", source: stored, when: {arg1: true}}
  - {call: "{mysql_result,pg_fetch_result}", source: stored, when: {arg2: "/^[a-z]/"}, unless: {arg2: "/id$|count|total/"}}
  - {value: "{PDOStatement,mysqli_result}.*", source: stored}
  - {value: "{mysqli_result,PDOStatement}.{num_rows,field_count,affected_rows,insert_id,errno}", clean: true}
  - {call: "{PDOStatement.{execute,fetchColumn,columnCount,setFetchMode,closeCursor},mysqli_result.{free,close}}", clean: true}
  # Columns that hold numbers, dates and flags, by their usual names.
  - named: '(?:^|_)(?:id|no|num|count|cnt|total|sum|qty|quantity|price|amount|cost|balance|stock|age|year|month|week|day|date|time|timestamp|at|on|status|active|order|size|rating)$|^[a-z]{1,2}id$|^(?:is|has|id)_|(?-i:[a-z](?:I[dD]|At|Time|Date|Count))$'
    only: "[0-9.: -]"
  - {call: "*.{fetch,fetchAll}", source: stored, when: {arg0: [absent, "@PDO.FETCH_{ASSOC,OBJ,NUM,BOTH,CLASS}"]}}

  - {call: "{mysql_real_escape_string,mysql_escape_string,sqlite_escape_string}", flow: "arg0 -> result", safe: [sql.quoted]}
  - {call: "{mysqli_real_escape_string,mysqli_escape_string,pg_escape_string,pg_escape_bytea}", flow: "last -> result", safe: [sql.quoted]}
  - {call: "{mysqli,*}.{real_escape_string,escape_string}", flow: "arg0 -> result", safe: [sql.quoted]}
  - {call: "{SQLite3,*}.escapeString", flow: "arg0 -> result", safe: [sql.single]}
  - {call: "{PDO.quote,*.{quote,qstr,quoteIdentifier,quoteName}}", flow: "arg0 -> result", safe: [sql.bare]}
  - {call: "pg_escape_{literal,identifier}", flow: "last -> result", safe: [sql.bare]}

  - {call: "{mysql_error,mysqli_{error,connect_error,stmt_error},pg_last_error,sqlsrv_errors,oci_error,odbc_errormsg,{PDO,PDOStatement,*}.errorInfo,{SQLite3,*}.lastErrorMsg}", source: error}
  - {value: "{mysqli.{error,connect_error},{mysqli_stmt,PDOStatement}.error,*.connect_error}", source: error}

  - {type: "Doctrine.ORM.{EntityManagerInterface,EntityManager}", injected: true}
  - {type: Doctrine.ORM.EntityManagerInterface, extends: Doctrine.ORM.EntityManager}
  - {call: "{Doctrine.ORM.EntityManager,*}.getConnection", returns: Doctrine.DBAL.Connection}
  - {call: "{Doctrine.ORM.EntityManager,*}.{createQuery,createNativeQuery}", sink: sql}
  - call: "{Doctrine.DBAL.Connection,*}.{execute{Query,Statement,Update},fetch{All,}{Associative,Numeric},fetchFirstColumn,fetchAllKeyValue,iterateAssociative}"
    sink: sql
    at: "arg0|sql"
    shallow: true
  - {call: "Doctrine.DBAL.Connection.{query,exec,prepare,fetchOne,fetchAll}", sink: sql, at: "arg0|sql"}
  - call: "{Doctrine.{ORM.{EntityManager,EntityRepository},DBAL.Connection,Bundle.DoctrineBundle.Repository.ServiceEntityRepository},*}.createQueryBuilder"
    returns: Doctrine.ORM.QueryBuilder
  - {type: Doctrine.DBAL.Query.QueryBuilder, extends: Doctrine.ORM.QueryBuilder}
  - call: "Doctrine.ORM.QueryBuilder.{select,addSelect,from,{,and,or}{Where,Having},{,add}{OrderBy,GroupBy},{,inner,left,right}Join,set,update,delete}"
    sink: sql
    at: args
    shallow: true
    returns: Doctrine.ORM.QueryBuilder
  - {call: "Doctrine.ORM.QueryBuilder.set{Parameter,Parameters,MaxResults,FirstResult}", returns: Doctrine.ORM.QueryBuilder, clean: true}
  - {call: "Doctrine.ORM.QueryBuilder.create{Named,Positional}Parameter", clean: true}
  - {call: Doctrine.ORM.QueryBuilder.expr, returns: Doctrine.ORM.Query.Expr, clean: true}
  - {call: Doctrine.ORM.Query.Expr.literal, clean: true}
  - {call: "Doctrine.ORM.Query.Expr.{in,notIn}", flow: "arg0 -> result"} # it quotes the elements of a list
  - {call: "{Doctrine.ORM.{EntityManager,EntityRepository},Doctrine.Bundle.DoctrineBundle.Repository.ServiceEntityRepository}.{find,findAll,findBy,findOneBy}", source: stored}
  - {call: "*.get{Result,ArrayResult,OneOrNullResult,SingleResult}", source: stored}
  - {call: "{Doctrine.DBAL.Connection,*}.fetch{All,}Associative", source: stored}
  - {call: an entity's password, sink: storage, near: persisting}

  - {call: "MongoDB.{Client,Database}.{selectCollection,getCollection}", returns: MongoDB.Collection}
  - {call: "MongoDB.Client.{selectDatabase,getDatabase}", returns: MongoDB.Database}
  - {value: "MongoDB.{Client.*.*,Database.*}", returns: MongoDB.Collection}
  - call: &filters
      - "{MongoDB.Collection,MongoCollection}.{find,findOne,count,countDocuments,aggregate,remove,update}"
      - "{MongoDB.Collection,*}.{findOneAnd{Update,Delete,Replace},update{One,Many},delete{One,Many},replaceOne}"
      - MongoDB.Driver.Query
    sink: nosql
    shape: structure
  - {call: "*.{find,findOne}", sink: nosql, shape: structure, near: document-stores}
  - {call: *filters, sink: nosql, at: "arg0[$where]"}
  - {call: "{MongoDB.BSON.Javascript,MongoCode,MongoDB.execute}", sink: nosql}
  - {call: MongoDB.BSON.ObjectId, clean: true}
  - {call: "{Redis,Predis.Client}.eval", sink: code}
