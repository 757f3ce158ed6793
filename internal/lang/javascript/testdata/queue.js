const waiting = [];

function enqueue(name) {
  waiting.push(name);
}

module.exports = (req, res) => {
  enqueue(req.query.name);
  res.write(`Next: ${waiting[0]}`); // want: xss
};
