const Books = require('../controllers/books.controller');

module.exports = function mount(server) {
  const books = new Books();
  server.use(require('../shelf'));
  server.get('/books', books.search.bind(books));
  server.get('/shelf', (a, b) => b.send(`<h1>${a.shelf}</h1>`)); // want: xss
};
