const { exec } = require('child_process');
const app = require('express')();

const always = (value) => () => value;

app.get('/ping', (req, res) => {
  const given = always(req.query.host);
  const fixed = always('localhost');
  exec(`ping ${fixed()}`);
});
