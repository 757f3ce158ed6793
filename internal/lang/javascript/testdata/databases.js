const app = require('express')();
const knex = require('knex')({ client: 'pg' });
const mongoose = require('mongoose');
const mysql = require('mysql2');
const sqlite3 = require('sqlite3').verbose();
const { PrismaClient } = require('@prisma/client');
const { Pool } = require('pg');
const { Sequelize } = require('sequelize');

const connection = mysql.createPool({});
const pool = new Pool();
const prisma = new PrismaClient();
const sequelize = new Sequelize();
const db = new sqlite3.Database('books.db');
const Book = mongoose.model('Book', new mongoose.Schema({}));
const Shelf = sequelize.define('Shelf', {});

app.get('/sql', async (req, res) => {
  const { title, order } = req.query;
  connection.query("SELECT * FROM books WHERE title = '" + title + "'"); // want: sql-injection
  connection.query('SELECT * FROM books WHERE title = ?', [title]);
  connection.query('SELECT * FROM books WHERE title = ' + connection.escape(title));
  pool.query({ text: 'SELECT * FROM books WHERE title = $1', values: [title] });
  pool.query({ text: `SELECT * FROM books ORDER BY ${order}` }); // want: sql-injection
  db.all(`SELECT * FROM books WHERE title = '${title}'`); // want: sql-injection
  sequelize.query(`SELECT * FROM books WHERE title = '${title}'`); // want: sql-injection
  sequelize.query('SELECT * FROM books WHERE title = :title', { replacements: { title } });
  knex('books').where({ title });
  knex('books').whereRaw(`title = '${title}'`); // want: sql-injection
  prisma.$queryRaw`SELECT * FROM books WHERE title = ${title}`;
  prisma.$queryRawUnsafe(`SELECT * FROM books WHERE title = '${title}'`); // want: sql-injection
  req.app.locals.db.query(`SELECT * FROM books WHERE title = '${title}'`); // want: sql-injection
  req.app.locals.index.query(`title:${title}`);
  const clauses = [];
  if (title) clauses.push(`title = '${title}'`);
  pool.query(`SELECT * FROM books WHERE ${clauses.join(' AND ')}`); // want: sql-injection
  pool.query(`SELECT * FROM books WHERE id IN (${req.body.ids.map(() => '?').join(',')})`, req.body.ids);
  pool.query(`SELECT * FROM books WHERE id IN (${req.body.ids.map(Number).join(',')})`);
});

app.post('/documents/:id', async (req, res) => {
  Book.findOne({ isbn: req.body.isbn }); // want: nosql-injection
  Book.findOne({ _id: req.params.id });
  Book.findOne({ isbn: `${req.body.isbn}` });
  if (typeof req.body.isbn === 'string') Book.findOne({ isbn: req.body.isbn });
  Book.find({ $where: `this.title == '${req.params.id}'` }); // want: nosql-injection
  Shelf.findOne({ where: { code: req.body.code } });
  new Book(req.body).save(); // want: mass-assignment
  new Book({ title: req.body.title }).save();
  Shelf.create({ ...req.body }); // want: mass-assignment
});

app.get('/stored', async (req, res) => {
  const { rows } = await pool.query('SELECT * FROM books');
  res.send(rows);
  res.send(rows[0]);
  res.send(`<ul>${rows.map((row) => `<li>${row.title}</li>`).join('')}</ul>`); // want: xss
  res.send(await Book.findById(req.params.id));
  connection.query('SELECT * FROM books', (err, books) => {
    res.send(books);
    res.send(`<h1>${books[0].title}</h1>`); // want: xss
  });
});

const MEMBERS = [{ name: 'ada' }];

app.post('/absent', async (req, res) => {
  if (MEMBERS.find((member) => member.name === req.body.name)) return res.sendStatus(409);
  if (await Book.findOne({ isbn: String(req.body.isbn) })) return res.sendStatus(409);
  db.get('SELECT id FROM books WHERE isbn = ?', [req.body.isbn], (err, book) => {
    if (err) return res.send(err); // want: error-exposure
    if (book) return res.sendStatus(409);
    db.run(`INSERT INTO books (isbn) VALUES ('${req.body.isbn}')`); // want: sql-injection
  });
});
