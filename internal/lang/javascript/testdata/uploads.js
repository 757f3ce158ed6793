const fs = require('fs')
const { spawn } = require('child_process')
const app = require('express')()

app.post('/photos', (req, res) => {
  req.files.forEach((file) => {
    fs.renameSync(file.path, `public/${file.originalname}`) // want: path-traversal
    fs.renameSync(file.path, `public/${file.filename}`)
  })
  const script = fs.readFileSync(req.file.path, 'utf8')
  spawn('node', ['-e', script]) // want: command-injection
  spawn('node', ['check.js', script])
  spawn('sh').stdin.write(script) // want: command-injection
  new RegExp('^(\\w+\\s?)*$').test(script) // want: catastrophic-regex
})

app.post('/enter', (req, res) => {
  console.log(req.headers.authorization) // want: secret-logged
  require('crypto').createHash('sha256').update(req.headers.authorization)
  res.setHeader('Set-Cookie', `sid=${req.id}; HttpOnly`) // want: insecure-cookie
  res.setHeader('Set-Cookie', `sid=${req.id}; Secure; HttpOnly`)
  res.setHeader('Set-Cookie', 'theme=dark')
  req.user.update(req.body) // want: mass-assignment
})

exports.mount = (server) => {
  server.post('/form', (request, answer) => {
    new (require('formidable').IncomingForm)().on('fileBegin', (field, file) => {
      file.filepath = `public/${file.originalFilename}` // want: upload-path
    })
    request.busboy.on('file', (field, stream, name) => fs.createWriteStream(name)) // want: path-traversal
    fs.writeFileSync('members.json', JSON.stringify({ password: request.body.password })) // want: plain-password
  })
}
