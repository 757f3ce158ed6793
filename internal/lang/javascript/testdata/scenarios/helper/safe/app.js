const { exec } = require('child_process');
const app = require('express')();
const { pingCommand } = require('./commands');

app.get('/ping', (req, res) => {
  exec(pingCommand(req.query.count));
});
