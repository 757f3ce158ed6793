const { run } = require('../db');

module.exports = class Books {
  search(a, b) {
    run(`SELECT id FROM books WHERE title = '${a.query.title}'`, () => b.end());
  }
};
