const app = require('express')();

app.get('/destructuring', ({ query: { code, ...others }, body }) => {
  eval(code); // want: code-injection
  eval(others.more); // want: code-injection
  const [first, , third = '1', ...rest] = ['a', 'b', body.third, 'd', body.fifth];
  eval(first);
  eval(third); // want: code-injection
  eval(rest[0]);
  eval(rest[1]); // want: code-injection
});

app.get('/hoisting', (req) => {
  later();
  function later() {
    eval(req.query.code); // want: code-injection
  }
  if (req.query.mode) {
    var hoisted = req.query.code;
  }
  eval(hoisted); // want: code-injection
  const shadowed = '1';
  {
    const shadowed = req.query.code;
  }
  eval(shadowed);
});

app.get('/operators', (req) => {
  let code = null;
  code ??= req.query?.code;
  eval(code); // want: code-injection
  eval(`${+code}`);
  eval(`${code.length}`);
  eval(typeof code);
  eval((code, '1'));
  const record = { code, other: '1' };
  delete record.code;
  eval(record.code);
  if (typeof code === 'number') eval(code);
});

app.get('/jumps', (req) => {
  let code = '1';
  outer: for (const row of req.body.rows) {
    for (const key in row) {
      eval(key); // want: code-injection
      continue outer;
      code = key;
    }
  }
  eval(code);
  switch (req.query.kind) {
    case 'a':
      code = req.query.code;
    case 'b':
      eval(code); // want: code-injection
      eval(req.query.kind);
      break;
    default:
      eval(code);
  }
  try {
    throw new Error(req.query.code);
  } catch ({ message }) {
    eval(message); // want: code-injection
  }
});

function second() {
  return arguments[1];
}

function* each(items) {
  yield* items;
}

const last = (parts, ...values) => values[1];

app.get('/functions', (req) => {
  eval(second(req.query.code, '1'));
  eval(second('1', req.query.code)); // want: code-injection
  eval(second.call(null, req.query.code, '1'));
  eval(second.apply(null, ['1', req.query.code])); // want: code-injection
  eval(second.bind(null, '1')(req.query.code)); // want: code-injection
  for (const item of each([req.query.code])) eval(item); // want: code-injection
  eval(last`${req.query.code} ${'1'}`);
  eval(last`${'1'} ${req.query.code}`); // want: code-injection
  for (const [name, value] of new Map([['name', req.query.code]])) {
    eval(name);
    eval(value); // want: code-injection
  }
  setTimeout(() => req.query.code, 10);
  setTimeout(req.query.code, 10); // want: code-injection
});
