const mongoose = require('mongoose')
const { PrismaClient } = require('@prisma/client')
const models = require('loaded-models')
const app = require('express')()

const prisma = new PrismaClient()

const guestSchema = new mongoose.Schema({ name: String, password: String })
guestSchema.statics.named = function (name) {
  return this.find({ $where: `this.name == '${name}'` }) // want: nosql-injection
}
const Guest = mongoose.model('Guest', guestSchema)

const Member = mongoose.model('Member')

app.post('/register', async (req, res) => {
  const { name, password } = req.body
  await Guest.named(name)
  await Guest.create({ name, password }) // want: plain-password
  await prisma.user.create({ data: { name, password } }) // want: plain-password
})

app.put('/profile', async (req, res) => {
  await prisma.user.update({ where: { id: 1 }, data: req.body }) // want: mass-assignment
  await models.Profile.update(req.body, { where: { id: 1 } }) // want: mass-assignment
  await models.Profile.create(req.body) // want: mass-assignment
  await models.Profile.create(req.body, { fields: ['name'] })

  await Member.findByIdAndUpdate(1, req.body) // want: mass-assignment
  await Member.updateOne({ name: req.body.name }, {}) // want: nosql-injection
  const member = await Member.findById(1)
  for (const key of Object.keys(req.body)) member[key] = req.body[key] // want: mass-assignment
  for (const key of ['name']) member[key] = req.body[key]
})

app.get('/motto', async (req, res) => {
  const [rows] = await models.sequelize.query('SELECT * FROM mottos')
  res.send(rows[0])
  res.send(`<p>${rows[0].text}</p>`) // want: xss
})
