const cors = require('cors')
const koaCors = require('@koa/cors')
const app = require('express')()
const fastify = require('fastify')()
const partners = require('partners')

app.use(cors({ credentials: true, origin: /.*/ })) // want: cors-credentials
app.use(cors({ credentials: true, origin: (origin, done) => done(null, true) })) // want: cors-credentials
app.use(cors({
  credentials: true,
  origin(origin, done) {
    if (origin === 'https://shop.example') done(null, true)
  },
}))
app.use(cors({ credentials: true, origin: (origin, done) => (partners.has(origin) ? done(null, true) : done()) }))
koaCors({ credentials: true, origin: (ctx) => ctx.get('Origin') }) // want: cors-credentials
koaCors({ credentials: true, origin: () => 'https://shop.example' })

app.get('/settings', (req, res) => res.json(process.env)) // want: error-exposure

app.use((err, req, res, next) => res.status(500).send(err)) // want: error-exposure
app.use((err, req, res, next) => res.render('failure', { error: err })) // want: error-exposure
app.use((err, req, res, next) => res.json({ message: err.message }))
app.use((err, req, res, next) => res.json({ stack: process.env.NODE_ENV === 'production' ? null : err.stack }))

fastify.setErrorHandler((error, request, reply) => reply.send({ stack: error.stack })) // want: error-exposure
fastify.post('/login', async (request) => request.log.info({ password: request.body.password })) // want: secret-logged

app.get('/motd', (req, res) => {
  require('fs').readFile('motd', (err, text) => {
    if (err) return res.status(500).json({ err }) // want: error-exposure
    res.json({ text })
  })
})

exports.leave = ({ query }, res) => res.redirect(query.to) // want: open-redirect
