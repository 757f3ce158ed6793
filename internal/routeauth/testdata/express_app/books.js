exports.change = async (req, res) => res.end();
exports.drop = async (req, res) => res.end();
exports.lend = async (req, res) => (req.user ? res.end() : res.sendStatus(403));
