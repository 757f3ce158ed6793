const { exec } = require('child_process');
const fs = require('fs');
const path = require('path');
const express = require('express');
const { execa } = require('execa');
const format = require('pg-format');
const { Pool } = require('pg');

const app = express();
const pool = new Pool();
const TOOLS = [{ name: 'disk', command: 'df' }];

app.get('/fallback', (req) => {
  const tool = TOOLS.find(({ name }) => name === req.query.tool);
  exec(tool?.command ?? req.query.tool); // want: command-injection
  exec(tool?.command ?? 'uptime');
});

app.get('/address', async (req) => {
  await fetch(new URL('/status', req.query.server)); // want: ssrf
  await fetch(`https://status.example.com/${req.query.page}`);
  const address = new URL('https://status.example.com');
  address.pathname = req.query.page;
  await fetch(address);
  address.host = req.query.server;
  await fetch(address); // want: ssrf
});

app.get('/libraries', async (req, res) => {
  fs.unlinkSync(path.join('/spool', path.parse(req.query.file).base));
  fs.unlinkSync(path.join('/spool', path.parse(req.query.file).dir)); // want: path-traversal
  await execa`git show ${req.query.ref}`;
  await execa({ shell: true })`git show ${req.query.ref}`; // want: command-injection
  await pool.query(format('SELECT * FROM jobs WHERE owner = %L', req.query.owner));
  await pool.query(format('SELECT * FROM jobs WHERE owner = %s', req.query.owner)); // want: sql-injection
  res.set({ 'content-type': 'text/plain' });
  res.send(`Done for ${req.query.owner}`);
});

window.addEventListener('message', (event) => {
  const panel = document.getElementById('panel');
  panel.append(`<b>${event.data.title}</b>`);
  Object.assign(panel, { innerHTML: event.data.title }); // want: xss
  if (event.origin !== 'https://app.example.com') return;
  panel.innerHTML = event.data.title;
});
