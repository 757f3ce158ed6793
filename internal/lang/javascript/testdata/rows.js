const escape = require('escape-html')
const postgres = new (require('pg').Pool)()
const mysql = require('mysql2').createPool({})
const sqlite = new (require('sqlite3').Database)('notes.db')
const Note = require('mongoose').model('Note')
const app = require('express')()

const item = (row) => `<li>${escape(row.text)}</li>`

app.get('/escaped', async (req, res) => {
  res.send((await postgres.query('SELECT * FROM notes')).rows.map(item).join(''))
  res.send((await mysql.promise().query('SELECT * FROM notes'))[0].map(item).join(''))
  postgres.query('SELECT * FROM notes', (failure, { rows }) => res.send(rows.map(item).join('')))
  mysql.query('SELECT * FROM notes', (failure, rows) => res.send(rows.map(item).join('')))
  sqlite.all('SELECT * FROM notes', (failure, rows) => res.send(rows.map(item).join('')))
  Note.find({}, (failure, rows) => res.send(rows.map(item).join('')))
})

app.get('/raw', (req, res) => {
  sqlite.all('SELECT * FROM notes', (failure, rows) => res.send(rows.map((row) => `<li>${row.text}</li>`).join(''))) // want: xss
})

app.post('/bundle', async (req, res) => {
  const { files } = await require('unzipper').Open.buffer(req.file.buffer)
  for (const file of files) require('fs').createWriteStream(`out/${file.path}`) // want: path-traversal
})
