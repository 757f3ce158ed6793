const router = require("express").Router();
router.delete("/users/:id", (req, res) => res.end());
module.exports = router;
