const express = require('express');

const app = express();
const readings = [{ room: 'attic', celsius: 27 }, { room: 'cellar', celsius: 11 }];

app.get('/readings', (req, res) => {
  const matching = readings.filter((reading) => eval(req.query.where));
  res.json(matching);
});

app.listen(8080);
