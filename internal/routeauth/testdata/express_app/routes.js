const router = require("express").Router();
const catchAsync = (handler) => (req, res, next) => handler(req, res).catch(next);
const books = require("./books");

function membersArea(req, res, next) {
  if (!req.session.member) return res.sendStatus(401);
  next();
}

router.route("/books/:id")
  .put(membersArea, books.change)
  .patch([membersArea], books.change);
router.route("/books/:id").delete(catchAsync(books.drop)); // want: missing-authentication
router.post("/books/:id/lend", catchAsync(books.lend));
router.post("/authors", membersArea, books.change);
router.post("/authors/:id/status", authLimiter, books.change); // want: missing-authentication
