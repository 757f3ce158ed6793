const app = require('express')();
const { exec } = require('child_process');
const { promisify } = require('util');

const later = (value) => new Promise((resolve) => setTimeout(() => resolve(value), 10));
const wrap = async (code) => ({ code, label: '1' });

app.get('/', async (req, res) => {
  eval(await later(req.query.code)); // want: code-injection
  eval(await later('1'));
  later(req.query.code)
    .then(wrap)
    .then(({ code, label }) => {
      eval(label);
      eval(code); // want: code-injection
    })
    .catch((err) => {
      res.json({ error: err.message });
      res.json({ error: err.stack }); // want: error-exposure
      throw err;
    });
  const [fixed, given] = await Promise.all([later('1'), later(req.query.code)]);
  eval(fixed);
  eval(given); // want: code-injection
  await promisify(exec)(`ls ${req.query.folder}`); // want: command-injection
});

exports.compiled = async (req, res) => {
  await (0, require('child_process').exec)(req.query.command) // want: command-injection
}
