const fs = require('fs')
const shelf = require('shelf')

module.exports = async (req, res) => {
  const book = await shelf.getExpandedById(req.params.id)
  fs.unlinkSync(book.cover)
  fs.unlinkSync(shelf.fullTextSearch(req.query.words)[0].cover)
  fs.unlinkSync(shelf.getBytes(req.params.id)) // want: path-traversal
}
