import Fastify from 'fastify'
import express from 'express'
import { Type } from '@sinclair/typebox'
import { initTRPC } from '@trpc/server'
import { celebrate, Joi, Segments } from 'celebrate'
import { body, validationResult } from 'express-validator'
import { execSync } from 'node:child_process'
import { z } from 'zod'

const server = Fastify()
const tailQuery = {
  type: 'object',
  properties: { lines: { type: 'integer' }, log: { type: 'string', enum: ['web', 'mail'] }, word: { type: 'string' } },
}

server.get('/tail', { schema: { querystring: tailQuery } }, async (request) => {
  execSync(`tail -n ${request.query.lines} ${request.query.log}`)
  execSync(`grep ${request.query.word}`) // want: command-injection
})

server.get('/unchecked', async (request) => {
  execSync(`tail -n ${request.query.lines}`) // want: command-injection
})

server.route({
  url: '/kill/:job',
  schema: { params: Type.Object({ job: Type.Integer(), signal: Type.String() }) },
  handler: async (request) => {
    execSync(`kill ${request.params.job}`)
    execSync(`kill -${request.params.signal} 1`) // want: command-injection
  },
})

const app = express()
const Probe = z.object({
  count: z.string().transform(Number),
  wait: z.string().transform((text) => parseInt(text, 10)),
  size: z.string().pipe(z.coerce.number()),
  host: z.string().transform((text) => text.trim()),
})

app.get('/ping', (req, res) => {
  const probe = Probe.parse(req.query)
  execSync(`ping -c ${probe.count} -W ${probe.wait} -s ${probe.size} localhost`)
  execSync(`ping ${probe.host}`) // want: command-injection
})

app.get('/head/:n', celebrate({ [Segments.PARAMS]: { n: Joi.number() } }), (req, res) => {
  execSync(`head -n ${req.params.n}`)
  execSync(`head ${req.query.file}`) // want: command-injection
})

app.post('/echo', body('text').trim().escape(), (req, res) => {
  if (!validationResult(req).isEmpty()) return res.sendStatus(400)
  res.send(`<p>${req.body.text}</p>`)
})

const procedure = initTRPC.create().procedure
export const grep = procedure.input(z.object({ most: z.number(), word: z.string() })).query(({ input }) => {
  execSync(`grep -m ${input.most} error`)
  execSync(`grep ${input.word}`) // want: command-injection
})
