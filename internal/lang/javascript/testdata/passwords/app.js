const db = require('loaded-models')
const bcrypt = require('bcrypt')
const knex = require('knex')()
const app = require('express')()

app.post('/join', async (req, res) => {
  const { password } = req.body
  await db.Guest.create({ password }) // want: plain-password
  await db.Guest.create({ password: await bcrypt.hash(password, 12) })
  await db.Member.create({ password })
  await db.Guest.updateOne({ name: 'a' }, { $set: { password } }) // want: plain-password
  await db.accounts.create({ password })
  await knex('guests').where({ id: 1 }).update({ password }) // want: plain-password
})
