const pool = new (require('pg').Pool)()

exports.run = (statement) => pool.query(statement)

exports.sinceClause = (day) => `WHERE day > '${day}'` // want: sql-injection
