import { BaseEntity, Brackets, getRepository } from 'typeorm'
import { hash } from 'bcrypt'

class Guest extends BaseEntity {}

export async function join(req, res) {
  const guest = new Guest()
  guest.password = req.body.password
  await guest.save() // want: plain-password
  await getRepository(Guest).save(guest) // want: plain-password
  guest.password = await hash(guest.password, 12)
  await guest.save()
}

export async function list(req, res) {
  await Guest.findOne({ where: `name = '${req.query.name}'` }) // want: sql-injection
  await Guest.findOne({ where: { name: req.query.name } })
  const guests = await getRepository(Guest).createQueryBuilder().getMany()
  res.send(`<p>${guests[0].motto}</p>`) // want: xss
}

export async function search(req, res) {
  const byName = new Brackets((inner) => inner.where(`name = '${req.query.name}'`)) // want: sql-injection
  await getRepository(Guest).createQueryBuilder().where(byName).getMany()
}

export async function edit(req, res) {
  const account = await req.app.locals.current()
  Object.assign(account, req.body) // want: mass-assignment
  Object.assign({}, req.body)
}
