const app = require("express")();

app.get("/a", (req, res) => res.render("page", { q: req.query.q }));
app.get("/b", (req, res) => res.render("cards", { q: req.query.q }));
