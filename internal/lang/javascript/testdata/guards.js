const app = require('express')();
const fs = require('fs');
const path = require('path');
const { exec } = require('child_process');

const COLUMNS = ['title', 'year'];
const ORDERS = { newest: 'year DESC', title: 'title ASC' };

const isLocal = (url) => typeof url === 'string' && url.startsWith('/') && !url.startsWith('//');

function lettersOnly(text) {
  let kept = '';
  for (let i = 0; i < text.length; i++) {
    const letter = text[i];
    if (letter.charCodeAt(0) >= 97 && letter.charCodeAt(0) <= 122) kept += letter;
  }
  return kept;
}

app.post('/lists', (req) => {
  const { db } = app.locals;
  const given = Object.keys(req.body);
  db.query(`SELECT ${given.filter((name) => COLUMNS.includes(name)).join()} FROM books`);
  db.query(`SELECT id FROM books ORDER BY ${given.filter((name) => name !== 'id').join()}`); // want: sql-injection
  db.query(`SELECT id FROM books ORDER BY ${ORDERS[req.query.order] || 'id'}`);
  exec(`man ${lettersOnly(req.query.topic)}`);
});

app.get('/addresses', (req, res) => {
  const { next } = req.query;
  if (isLocal(next)) res.redirect(next);
  if (next.includes('example.org')) res.redirect(next); // want: open-redirect
  res.redirect(`https://${req.headers.host}${req.url}`);
  res.redirect(new URL(req.url, 'http://localhost').searchParams.get('next')); // want: open-redirect
});

app.get('/paths', (req) => {
  const { a, b, c } = req.query;
  fs.readFileSync(`/srv/${a.replace(/\.\.\//g, '')}`); // want: path-traversal
  fs.readFileSync(path.join('/srv', path.normalize(b).replace(/^(\.\.(\/|\\|$))+/, '')));
  const file = path.resolve('/srv', c);
  if (path.relative('/srv', file).startsWith('..')) return;
  fs.readFileSync(file);
});

function mergeAll(target, source) {
  for (const key in source) {
    if (typeof source[key] === 'object') mergeAll(target[key], source[key]);
    else target[key] = source[key]; // want: prototype-pollution
  }
}

function mergeOwn(target, source) {
  for (const key of Object.keys(source)) {
    if (key === '__proto__' || key === 'constructor') continue;
    if (typeof source[key] === 'object') mergeOwn(target[key], source[key]);
    else target[key] = source[key];
  }
}

app.put('/settings', (req, res) => {
  mergeAll({}, req.body);
  mergeOwn({}, req.body);
  res.send(req.body);
});
