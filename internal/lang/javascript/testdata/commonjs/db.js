const mysql = require('mysql');

let connection;

module.exports = {
  connect() {
    connection = mysql.createConnection({});
  },
  run: (sql, done) => connection.query(sql, done), // want: sql-injection
};
