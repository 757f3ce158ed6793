exports.makeNotes = ({ db }) => {
  function find(id) {
    return db.query(`SELECT * FROM notes WHERE id = ${id}`) // want: sql-injection
  }
  return { find, remove: (id) => db.query(`DELETE FROM notes WHERE id = ${id}`) } // want: sql-injection
}

exports.makeTags = ({ db }) => ({ lookUp: (name) => db.query(`SELECT * FROM tags WHERE name = '${name}'`) })
