const app = require('express')()
const { run, sinceClause } = require('./sql')

app.get('/counts', (req, res) => {
  const since = sinceClause(req.query.day)
  run(`SELECT count(*) FROM visits ${since}`)
  run(`SELECT count(*) FROM orders ${since}`)
  run(`SELECT count(*) FROM refunds ${since}`)
  run(`SELECT count(*) FROM reviews ${since}`)
  run(`SELECT * FROM shops WHERE id = ${req.query.id}`) // want: sql-injection
})
