const { exec } = require('child_process');
const app = require('express')();

app.get('/ping', (req, res) => {
  const hosts = new Map();
  hosts.set('given', req.query.host);
  hosts.set('fixed', 'localhost');
  exec(`ping ${hosts.get('given')}`); // want: command-injection
});
