const app = require("express")();
const { requireLogin } = require("./access");
const done = (req, res) => res.end();

app.post("/basket", requireLogin, done);
app.post("/checkout", requireLogin, done);
app.use("/admin", requireLogin, require("./routes/admin"));
