sql-injection:
  bad: |
    const pool = new (require('pg').Pool)();
    const app = require('express')();

    app.post('/', (req, res) => {
      pool.query(`SELECT * FROM books WHERE title = '${req.body.title}'`);
    });
  good: |
    const pool = new (require('pg').Pool)();
    const app = require('express')();

    app.post('/', (req, res) => {
      pool.query('SELECT * FROM books WHERE title = $1', [req.body.title]);
    });
nosql-injection:
  bad: |
    const Book = require('mongoose').model('Book');
    const app = require('express')();

    app.post('/', (req, res) => {
      Book.findOne({ isbn: req.body.isbn });
    });
  good: |
    const Book = require('mongoose').model('Book');
    const app = require('express')();

    app.post('/', (req, res) => {
      Book.findOne({ isbn: String(req.body.isbn) });
    });
command-injection:
  bad: |
    const { exec } = require('child_process');
    const app = require('express')();

    app.post('/', (req, res) => {
      exec(`wc -l ${req.body.file}`);
    });
  good: |
    const { execFile } = require('child_process');
    const app = require('express')();

    app.post('/', (req, res) => {
      execFile('wc', ['-l', '--', req.body.file]);
    });
code-injection:
  bad: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.json(eval(req.body.value));
    });
  good: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.json(JSON.parse(req.body.value));
    });
expression-injection:
  bad: |
    const jsonata = require('jsonata');
    const app = require('express')();

    app.post('/', (req, res) => {
      res.json(jsonata(req.body.field).evaluate(req.user));
    });
  good: |
    const jsonata = require('jsonata');
    const app = require('express')();

    app.post('/', (req, res) => {
      res.json(jsonata('$lookup($, $field)').evaluate(req.user, { field: req.body.field }));
    });
template-injection:
  bad: |
    const ejs = require('ejs');
    const app = require('express')();

    app.post('/', (req, res) => {
      res.json(ejs.render(`Hello ${req.body.name}`));
    });
  good: |
    const ejs = require('ejs');
    const app = require('express')();

    app.post('/', (req, res) => {
      res.json(ejs.render('Hello <%= name %>', { name: req.body.name }));
    });
ldap-injection:
  bad: |
    const client = require('ldapjs').createClient({ url: process.env.LDAP_URL });
    const app = require('express')();

    app.post('/', (req, res) => {
      client.search('ou=people', { filter: `(uid=${req.body.user})` }, () => res.end());
    });
  good: |
    const client = require('ldapjs').createClient({ url: process.env.LDAP_URL });
    const ldapEscape = require('ldap-escape');
    const app = require('express')();

    app.post('/', (req, res) => {
      client.search('ou=people', { filter: ldapEscape.filter`(uid=${req.body.user})` }, () => res.end());
    });
xpath-injection:
  bad: |
    const xpath = require('xpath');
    const app = require('express')();

    app.post('/', (req, res) => {
      xpath.select(`//book[@id='${req.body.id}']`, app.locals.catalogue);
    });
  good: |
    const xpath = require('xpath');
    const app = require('express')();

    app.post('/', (req, res) => {
      xpath.parse('//book[@id=$id]').select({ node: app.locals.catalogue, variables: { id: req.body.id } });
    });
xss:
  bad: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.send(`<h1>${req.body.name}</h1>`);
    });
  good: |
    const escapeHtml = require('escape-html');
    const app = require('express')();

    app.post('/', (req, res) => {
      res.send(`<h1>${escapeHtml(req.body.name)}</h1>`);
    });
header-injection:
  bad: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.setHeader(req.body.name, req.body.value);
    });
  good: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.setHeader('X-Request-Label', req.body.value);
    });
regex-injection:
  bad: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.json(new RegExp(req.body.term).test('some text'));
    });
  good: |
    const escapeRegExp = require('escape-string-regexp');
    const app = require('express')();

    app.post('/', (req, res) => {
      res.json(new RegExp(escapeRegExp(req.body.term)).test('some text'));
    });
prototype-pollution:
  bad: |
    const settings = {};
    const app = require('express')();

    app.post('/', (req, res) => {
      settings[req.body.group][req.body.name] = req.body.value;
    });
  good: |
    const settings = new Map();
    const app = require('express')();

    app.post('/', (req, res) => {
      settings.get(req.body.group).set(req.body.name, req.body.value);
    });
unsafe-deserialization:
  bad: |
    const { unserialize } = require('node-serialize');
    const app = require('express')();

    app.post('/', (req, res) => {
      res.json(unserialize(req.body.state));
    });
  good: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.json(JSON.parse(req.body.state));
    });
xxe:
  bad: |
    const { parseXml } = require('libxmljs');
    const app = require('express')();

    app.post('/', (req, res) => {
      parseXml(req.body.xml, { noent: true });
    });
  good: |
    const { parseXml } = require('libxmljs');
    const app = require('express')();

    app.post('/', (req, res) => {
      parseXml(req.body.xml);
    });
path-traversal:
  bad: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.sendFile(`/srv/files/${req.body.name}`);
    });
  good: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.sendFile(req.body.name, { root: '/srv/files' });
    });
file-inclusion:
  bad: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.json(require(`./themes/${req.body.theme}`));
    });
  good: |
    const THEMES = ['light', 'dark'];
    const app = require('express')();

    app.post('/', (req, res) => {
      if (!THEMES.includes(req.body.theme)) return res.sendStatus(400);
      res.json(require(`./themes/${req.body.theme}`));
    });
upload-path:
  bad: |
    const app = require('express')();

    app.post('/', (req, res) => {
      req.files.photo.mv(`public/${req.files.photo.name}`);
    });
  good: |
    const { randomUUID } = require('crypto');
    const app = require('express')();

    app.post('/', (req, res) => {
      req.files.photo.mv(`public/${randomUUID()}.png`);
    });
archive-extraction:
  bad: |
    const tar = require('tar');

    exports.unpack = (file) => tar.extract({ file, cwd: 'themes', preservePaths: true });
  good: |
    const tar = require('tar');

    exports.unpack = (file) => tar.extract({ file, cwd: 'themes' });
ssrf:
  bad: |
    const app = require('express')();

    app.post('/', (req, res) => {
      fetch(req.body.url);
    });
  good: |
    const app = require('express')();

    app.post('/', (req, res) => {
      fetch(`https://feeds.example.org/${encodeURIComponent(req.body.feed)}`);
    });
open-redirect:
  bad: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.redirect(req.body.next);
    });
  good: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.redirect(`/books/${encodeURIComponent(req.body.id)}`);
    });
trust-boundary:
  bad: |
    const app = require('express')();

    app.post('/', (req, res) => {
      req.session.plan = req.body.plan;
    });
  good: |
    const app = require('express')();

    app.post('/', (req, res) => {
      req.session.plan = req.body.plan === 'yearly' ? 'yearly' : 'monthly';
    });
mass-assignment:
  bad: |
    const Member = require('mongoose').model('Member');
    const app = require('express')();

    app.post('/', (req, res) => {
      Member.create(req.body);
    });
  good: |
    const Member = require('mongoose').model('Member');
    const app = require('express')();

    app.post('/', (req, res) => {
      Member.create({ name: req.body.name });
    });
catastrophic-regex:
  bad: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.json(/^(\w+\s?)+$/.test(req.body.name));
    });
  good: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.json(/^[\w\s]+$/.test(req.body.name));
    });
weak-hash:
  bad: |
    const crypto = require('crypto');

    exports.digest = (text) => crypto.createHash('md5').update(text).digest('hex');
  good: |
    const crypto = require('crypto');

    exports.digest = (text) => crypto.createHash('sha256').update(text).digest('hex');
weak-cipher:
  bad: |
    const crypto = require('crypto');

    exports.cipher = (key, iv) => crypto.createCipheriv('des-cbc', key, iv);
  good: |
    const crypto = require('crypto');

    exports.cipher = (key, iv) => crypto.createCipheriv('aes-256-gcm', key, iv);
weak-random:
  bad: |
    exports.sessionToken = function sessionToken() {
      return Math.random().toString(36);
    };
  good: |
    exports.sessionToken = function sessionToken() {
      return crypto.randomUUID();
    };
fast-password-hash:
  bad: |
    const crypto = require('crypto');
    const app = require('express')();

    app.post('/', (req, res) => {
      res.locals.hash = crypto.createHash('sha256').update(req.body.password).digest();
    });
  good: |
    const crypto = require('crypto');
    const app = require('express')();

    app.post('/', (req, res) => {
      res.locals.hash = crypto.scryptSync(req.body.password, crypto.randomBytes(16), 64);
    });
plain-password:
  bad: |
    const pool = new (require('pg').Pool)();
    const app = require('express')();

    app.post('/', (req, res) => {
      pool.query('INSERT INTO members (password) VALUES ($1)', [req.body.password]);
    });
  good: |
    const bcrypt = require('bcrypt');
    const pool = new (require('pg').Pool)();
    const app = require('express')();

    app.post('/', (req, res) => {
      pool.query('INSERT INTO members (password) VALUES ($1)', [bcrypt.hashSync(req.body.password, 12)]);
    });
secret-logged:
  bad: |
    const app = require('express')();

    app.post('/', (req, res) => {
      console.log('sign-in', req.body.user, req.body.password);
    });
  good: |
    const app = require('express')();

    app.post('/', (req, res) => {
      console.log('sign-in', req.body.user);
    });
error-exposure:
  bad: |
    const app = require('express')();

    app.post('/', (req, res) => {
      try {
        res.json(app.locals.report());
      } catch (err) {
        res.status(500).json({ error: err.stack });
      }
    });
  good: |
    const app = require('express')();

    app.post('/', (req, res) => {
      try {
        res.json(app.locals.report());
      } catch (err) {
        res.status(500).json({ error: 'The report failed' });
      }
    });
insecure-cookie:
  bad: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.cookie('session', req.sessionID, { httpOnly: true, secure: false });
    });
  good: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.cookie('session', req.sessionID, { httpOnly: true, secure: true });
    });
script-readable-cookie:
  bad: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.cookie('session', req.sessionID, { httpOnly: false, secure: true });
    });
  good: |
    const app = require('express')();

    app.post('/', (req, res) => {
      res.cookie('session', req.sessionID, { httpOnly: true, secure: true });
    });
debug-mode:
  bad: |
    const errorHandler = require('errorhandler');
    const app = require('express')();

    app.use(errorHandler());
  good: |
    const errorHandler = require('errorhandler');
    const app = require('express')();

    if (process.env.NODE_ENV === 'development') app.use(errorHandler());
csrf-disabled:
  bad: |
    const lusca = require('lusca');
    const app = require('express')();

    app.use(lusca({ csrf: false }));
  good: |
    const lusca = require('lusca');
    const app = require('express')();

    app.use(lusca({ csrf: true }));
cors-credentials:
  bad: |
    const cors = require('cors');
    const app = require('express')();

    app.use(cors({ origin: true, credentials: true }));
  good: |
    const cors = require('cors');
    const app = require('express')();

    app.use(cors({ origin: 'https://app.example.org', credentials: true }));
tls-verification-off:
  bad: |
    const https = require('https');

    module.exports = new https.Agent({ rejectUnauthorized: false });
  good: |
    const https = require('https');

    module.exports = new https.Agent({ ca: process.env.PRIVATE_CA });
jwt-verification-off:
  bad: |
    const jwt = require('jsonwebtoken');
    const app = require('express')();

    app.post('/', (req, res) => {
      req.user = jwt.decode(req.cookies.token);
    });
  good: |
    const jwt = require('jsonwebtoken');
    const app = require('express')();

    app.post('/', (req, res) => {
      req.user = jwt.verify(req.cookies.token, process.env.KEY, { algorithms: ['HS256'] });
    });
autoescape-off:
  bad: |
    const nunjucks = require('nunjucks');

    nunjucks.configure('views', { autoescape: false });
  good: |
    const nunjucks = require('nunjucks');

    nunjucks.configure('views', { autoescape: true });
