const app = require('express')();

app.get('/', (req, res) => {
  const total = 1 +* 2;
  eval(req.query.code); // want: code-injection
});
