module.exports = class {
  show(req, res) {
    this.noteRepo.find(req.query.id)
    this.noteRepo.remove(req.query.id)
    this.cache.lookUp(req.query.name)
  }
}
