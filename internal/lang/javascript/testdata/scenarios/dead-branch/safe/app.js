const { exec } = require('child_process');
const app = require('express')();

const RETRIES = 3;

app.get('/ping', (req, res) => {
  const host = RETRIES * 2 > 6 ? req.query.host : 'localhost';
  exec(`ping ${host}`);
});
