const Hapi = require('@hapi/hapi')
const knex = require('knex')()
const pool = require('mysql').createPool({})
const db = require('pg-promise')()(process.env.DATABASE)
const jwt = require('jsonwebtoken')
const ejs = require('ejs')
const app = require('express')()

const server = Hapi.server({ routes: { cors: { origin: ['*'], credentials: true } } }) // want: cors-credentials
server.state('session', { isSecure: false }) // want: insecure-cookie
server.route({
  path: '/file',
  config: { handler: (request, h) => h.file(request.query.name, { confine: false }) }, // want: path-traversal
})
server.route({ path: '/confined', handler: (request, h) => h.file(request.query.name) })

app.use(require('csurf')({ ignoreMethods: ['GET', 'POST'] })) // want: csrf-disabled
app.use(require('csurf')({ ignoreMethods: ['GET'] }))

app.post('/items', async (req, res) => {
  const items = await knex('items').where('shelf', req.body.shelf).orderByRaw(req.body.order) // want: sql-injection
  res.send(`<p>${items[0].title}</p>`) // want: xss
  pool.query('INSERT INTO items SET ?', req.body) // want: mass-assignment
  pool.query('INSERT INTO items SET ?', { title: req.body.title })
  db.any('SELECT * FROM items ORDER BY $1:raw', [req.body.order]) // want: sql-injection
  db.any('SELECT * FROM items ORDER BY $1:name', [req.body.order])
})

app.get('/page', (req, res) => {
  res.send(ejs.render('<p><%- name %></p>', { name: req.query.name })) // want: xss
  res.send(ejs.render('<p><%= name %></p>', { name: req.query.name }))
  res.render('page', { layout: req.query.layout }) // want: path-traversal
  jwt.verify(req.query.token, process.env.KEY, { algorithms: [req.query.algorithm] }) // want: jwt-verification-off
  require('http-proxy').createProxyServer().web(req, res, { target: req.query.to }) // want: ssrf
})

require('net').createServer((socket) => socket.on('data', (line) => eval(`${line}`))) // want: code-injection

app.use((failure, req, res, next) => {
  res.render('error', { details: failure.stack }) // want: error-exposure
  res.render('error', { details: failure.message })
})
