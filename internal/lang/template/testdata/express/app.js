const app = require("express")();
const variables = (req) => ({ term: req.query.term, rows: [{ label: req.query.label, id: 1 }] });
app.get("/a", (req, res) => res.render("list.ejs", variables(req)));
app.get("/d", async (req, res) => res.render("record", { row: await require("models").Note.findOne() }));
app.get("/b", (req, res) => res.render("table", variables(req)));
app.get("/c", (req, res) => res.render("cards", variables(req)));
