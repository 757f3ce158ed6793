const { exec } = require('child_process');
const app = require('express')();

app.get('/ping', (req, res) => {
  const { host } = req.query;
  if (!/^[a-z0-9.]+/.test(host)) return res.sendStatus(400);
  exec(`ping ${host}`); // want: command-injection
});
