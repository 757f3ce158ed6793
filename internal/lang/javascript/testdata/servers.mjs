import Fastify from 'fastify';
import Router from '@koa/router';
import Hapi from '@hapi/hapi';
import { Hono } from 'hono';
import { ApolloServer } from '@apollo/server';
import { Server } from 'socket.io';
import * as processes from 'node:child_process';

const koa = new Router();
koa.get('/html', (c) => {
  c.body = `<p>${c.query.name}</p>`; // want: xss
});
koa.post('/json', (c) => {
  c.body = { name: c.request.body.name };
  c.redirect(c.request.body.next); // want: open-redirect
});

const server = Fastify();
server.register(async (scope) => {
  scope.get('/plain', (q, r) => r.send(q.query.name));
  scope.get('/html', { schema: {} }, (q, r) => r.type('text/html').send(q.query.name)); // want: xss
  scope.route({
    method: 'POST',
    url: '/run',
    handler: (q) => processes.exec(q.body.command), // want: command-injection
  });
});

Hapi.server().route({
  method: 'POST',
  path: '/',
  handler: (q) => eval(q.payload.code), // want: code-injection
});

new Hono().get('/', (c) => c.html(`<p>${c.req.query('name')}</p>`)); // want: xss

new ApolloServer({
  resolvers: {
    Query: {
      lookup: (parent, { host }) => processes.execSync(`dig ${host}`), // want: command-injection
    },
  },
});

new Server().on('connection', (socket) => {
  socket.on('run', (job) => {
    processes.spawn('sh', ['-c', job.command]); // want: command-injection
    processes.spawn('ls', [job.folder]);
    processes.spawn('ls', [job.folder], { shell: true }); // want: command-injection
  });
});
