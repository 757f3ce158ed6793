const { exec } = require('child_process');
const app = require('express')();
const escapeHtml = require('escape-html');
const { quote } = require('shell-quote');

app.get('/ping', (req, res) => {
  exec(`ping ${escapeHtml(req.query.host)}`); // want: command-injection
});
