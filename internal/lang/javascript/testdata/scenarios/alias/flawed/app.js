const { exec } = require('child_process');
const app = require('express')();

app.get('/ping', (req, res) => {
  const job = { host: 'localhost' };
  const same = job;
  same.host = req.query.host;
  const run = exec;
  run(`ping ${job.host}`); // want: command-injection
});
