const app = require('express')();

class Base {
  #secret = '1';
  static made = '1';

  constructor(code) {
    this.code = code;
  }

  get secret() {
    return this.#secret;
  }

  set secret(value) {
    this.#secret = value;
  }

  describe() {
    return this.code;
  }
}

class Derived extends Base {
  run = () => eval(this.code); // want: code-injection

  describe() {
    return `(${super.describe()})`;
  }

  toString() {
    return this.secret;
  }
}

function Legacy(code) {
  this.code = code;
}

Legacy.prototype.run = function () {
  eval(this.code); // want: code-injection
};

app.get('/', (req) => {
  const given = new Derived(req.query.code);
  const fixed = new Derived('1');
  given.run();
  eval(given.describe()); // want: code-injection
  eval(fixed.describe());
  eval(given.secret);
  fixed.secret = req.query.code;
  eval(`${fixed}`); // want: code-injection
  eval(Base.made);
  new Legacy(req.query.code).run();
});
