import type { FastifyPluginAsync } from 'fastify';
import { createServer } from 'node:http';
import passport from 'passport';
import { Strategy } from 'passport-local';

export const plugin: FastifyPluginAsync = async (server) => {
  server.get('/', async (incoming) => eval((incoming.query as { code: string }).code)); // want: code-injection
};

passport.use(new Strategy((name: string) => eval(name))); // want: code-injection

createServer(async (incoming) => {
  let text = '';
  for await (const chunk of incoming) text += chunk;
  eval(text); // want: code-injection
});

export const handler = async (event: { body: string }) => ({ statusCode: 200, body: `<p>${JSON.parse(event.body).name}</p>` }); // want: xss

export const unregistered = (request, response) => response.send(`<p>${request.query.name}</p>`); // want: xss

export const client = (request) => fetch(request.url);

export async function count(req, res) {
  const { pool } = req.app.locals
  res.json(await pool.query<{ n: number }>(`SELECT count(*) FROM books WHERE shelf = '${req.query.shelf}'`)) // want: sql-injection
}
