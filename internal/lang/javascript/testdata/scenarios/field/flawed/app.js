const { exec } = require('child_process');
const app = require('express')();

class Probe {
  constructor(label, host) {
    this.label = label;
    this.host = host;
  }

  run() {
    exec(`ping ${this.host}`); // want: command-injection
  }
}

app.get('/ping', (req, res) => new Probe('probe', req.query.host).run());
