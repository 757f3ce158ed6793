const { exec } = require('child_process');
const assert = require('assert');
const express = require('express');
const Joi = require('joi');
const { z } = require('zod');
const { body, validationResult } = require('express-validator');

const app = express();

const Job = z.object({ title: z.string().max(40), copies: z.coerce.number().int(), tray: z.enum(['a', 'b']) });

app.post('/zod', (req) => {
  const job = Job.parse(req.body);
  exec(`lp -n ${job.copies} -o ${job.tray}`);
  exec(`lp -t ${job.title}`); // want: command-injection
  exec(`lp -d ${z.string().regex(/^\w+$/).parse(req.query.queue)}`);
  exec(`lp -d ${z.number().or(z.string()).parse(req.query.either)}`); // want: command-injection
});

app.post('/joi', (req) => {
  const { error, value } = Joi.object({ tray: Joi.string().valid('a', 'b') }).validate(req.body);
  exec(`lp -o ${value.tray}`); // want: command-injection
  if (error) return;
  exec(`lp -o ${value.tray}`);
});

const conforming = (schema) => (req, res, next) => (schema.safeParse(req.body).success ? next() : next(new Error('invalid')));

function forgetsToStop(req, res, next) {
  if (!/^\d+$/.test(req.body.copies)) res.sendStatus(400);
  next();
}

app.post('/screened', conforming(Job), (req) => {
  exec(`lp -n ${req.body.copies}`);
  exec(`lp -t ${req.body.title}`); // want: command-injection
});

app.post('/unscreened', forgetsToStop, (req) => {
  exec(`lp -n ${req.body.copies}`); // want: command-injection
});

app.post('/chain', [body('copies').isInt(), body('title').notEmpty()], (req) => {
  exec(`lp -n ${req.body.copies}`); // want: command-injection
  if (!validationResult(req).isEmpty()) return;
  exec(`lp -n ${req.body.copies}`);
  exec(`lp -t ${req.body.title}`); // want: command-injection
});

const TRAYS = ['a', 'b'];
const QUEUES = { office: true, lab: true };

app.post('/lists', (req, res) => {
  const { trays, queue, user, back } = req.body;
  if (trays.some((tray) => TRAYS.includes(tray))) exec(`lp -o ${trays.join(',')}`); // want: command-injection
  if (!trays.some((tray) => !TRAYS.includes(tray))) exec(`lp -o ${trays.join(',')}`);
  if (QUEUES[queue]) exec(`lp -d ${queue}`);
  assert(/^\w+$/.test(user));
  exec(`lp -U ${user}`);
  if (/^\//.test(back)) res.redirect(back); // want: open-redirect
  if (/^\/(?![/\\])/.test(back)) res.redirect(back);
  res.download('/spool/' + req.query.file.split('/').join('/')); // want: path-traversal
});
