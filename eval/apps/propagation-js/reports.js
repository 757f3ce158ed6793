const express = require('express');

const app = express();
app.use(express.json());

const asBody = (expression) => `return (${expression});`;

async function prepare(job) {
  return { title: job.title, body: asBody(job.column) };
}

app.post('/reports', (req, res) => {
  const job = { title: 'Custom report', column: req.body.column };
  prepare(job).then(({ title, body }) => {
    const compute = new Function('row', body);
    res.json({ title, sample: compute({ net: 100, tax: 20 }) });
  });
});

app.listen(8080);
