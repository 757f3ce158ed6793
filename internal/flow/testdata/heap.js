const { exec } = require('child_process');
const app = require('express')();

class Job {
  constructor(name) {
    this.name = name;
    this.queue = 'default';
  }
  rename(name) {
    this.name = name;
  }
}

app.get('/fields', (req) => {
  const job = new Job(req.query.n);
  exec(`run ${job.queue}`);
  exec(`run ${job.name}`); // want: command-injection
  const same = job;
  same.rename('fixed');
  exec(`run ${job.name}`);
});

app.get('/either', (req) => {
  const [first, second] = [new Job(req.query.n), new Job('b')];
  (req.query.pick ? first : second).rename('fixed');
  exec(`run ${first.name}`); // want: command-injection
});

app.get('/positions', (req) => {
  const names = ['a', req.query.n, 'c'];
  names.shift();
  exec(`run ${names[1]}`);
  exec(`run ${names[0]}`); // want: command-injection
});

app.get('/loop', (req) => {
  let [older, newer] = ['a', 'b'];
  for (let i = 0; i < 10; i++) {
    exec(`run ${older}`); // want: command-injection
    older = newer;
    newer = req.query.n;
  }
});

app.get('/folded', (req) => {
  const limit = 7 * 6;
  exec(`run ${limit > 40 ? 'all' : req.query.n}`);
  let verbose = false;
  process.on('SIGUSR1', () => { verbose = true; });
  if (verbose) exec(`trace ${req.query.n}`); // want: command-injection
});

app.get('/thrown', (req) => {
  const fail = (detail) => { throw { detail, code: 'E1' }; };
  try {
    fail(req.query.n);
  } catch (problem) {
    exec(`log ${problem.detail}`); // want: command-injection
  }
});

function walk(node, depth) {
  return depth === 0 ? node : walk(node, depth - 1);
}

app.get('/recursion', (req) => exec(`run ${walk(req.query.n, 50)}`)); // want: command-injection

app.get('/sum', (req) => {
  const { text } = req.query;
  if (/^[0-9+*/(). -]+$/.test(text)) eval(text);
  if (/^[0-9+*/(). ![\]-]+$/.test(text)) eval(text); // want: code-injection
});
