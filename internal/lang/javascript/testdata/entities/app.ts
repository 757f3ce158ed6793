import { BaseEntity, getRepository } from 'typeorm'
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
