const express = require('express');
const fs = require('node:fs/promises');
const http = require('http');
const path = require('path');
const multer = require('multer');

const app = express();
const ROOT = path.join(__dirname, 'files');
const guarded = (handler) => (a, b, next) => Promise.resolve(handler(a, b, next)).catch(next);

app.get('/html', guarded(async (a, b) => {
  b.status(200).send(`<p>${a.query.name}</p>`); // want: xss
}));
app.get('/object', (req, res) => res.send({ name: req.query.name }));
app.get('/plain', (req, res) => res.type('text/plain').send(req.query.name));
app.get('/number', (req, res) => res.send(`<p>${parseInt(req.query.page, 10)}</p>`));
app.get('/escaped', (req, res) => res.send(`<p>${req.query.name.replace(/</g, '&lt;')}</p>`));
app.get('/once', (req, res) => res.send(`<p>${req.query.name.replace('<', '&lt;')}</p>`)); // want: xss

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
const escape = (text) => String(text).replace(/[&<>"']/g, (c) => ENTITIES[c]);
app.get('/helper', (req, res) => res.send(`<p title="${escape(req.query.name)}">`));

app.route('/file')
  .get(async (req, res) => {
    const file = path.resolve(ROOT, req.query.name);
    if (!file.startsWith(ROOT + path.sep)) return res.sendStatus(403);
    res.send(await fs.readFile(file));
  })
  .delete(async (req, res) => {
    await fs.unlink(path.join(ROOT, req.query.name)); // want: path-traversal
  });

app.post('/upload', multer().single('photo'), async (req, res) => {
  await fs.unlink(req.file.path);
  await fs.writeFile(path.join(ROOT, req.file.originalname), req.file.buffer); // want: path-traversal
});

app.get('/away', (req, res) => {
  res.redirect(`/books/${req.query.id}`);
  res.redirect(301, req.query.next); // want: open-redirect
  res.set('Location', req.get('Referer')); // want: open-redirect
});

app.get('/proxy', async (req, res) => {
  const target = new URL(req.query.url);
  await fetch(target); // want: ssrf
  if (target.hostname === 'feeds.example.org') await fetch(target.href);
  await fetch(`https://api.example.org/items/${req.query.id}`, { body: req.query.note });
});

app.use((problem, incoming, outgoing, next) => {
  outgoing.status(problem.status).json({ error: problem.message });
  outgoing.send(problem.stack); // want: error-exposure
});

http.createServer((incoming, outgoing) => {
  let body = '';
  incoming.on('data', (chunk) => { body += chunk; });
  incoming.on('end', () => {
    outgoing.end(`<p>${JSON.parse(body).name}</p>`); // want: xss
  });
});

http.createServer((incoming, outgoing) => {
  outgoing.writeHead(200, { 'Content-Type': 'application/json' });
  outgoing.end(JSON.stringify({ url: incoming.url }));
});
