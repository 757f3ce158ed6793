const yaml = require('js-yaml')

module.exports = (req, res) => {
  yaml.load(req.body.text) // want: unsafe-deserialization
  yaml.load(req.body.text, { schema: yaml.JSON_SCHEMA })
  yaml.safeLoad(req.body.text)
}
