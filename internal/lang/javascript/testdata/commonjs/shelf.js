module.exports = (a, b, next) => {
  a.shelf = a.query.shelf;
  next();
};
