# Examples for the rules of the checks on a whole project, by rule and language.
hardcoded-secret:
  c:
    bad: |
      #include <mysql.h>
      MYSQL *open_shop(MYSQL *db) {
          return mysql_real_connect(db, "db", "shop", "tr0ub4dor", "shop", 0, NULL, 0);
      }
    good: |
      #include <mysql.h>
      #include <stdlib.h>
      MYSQL *open_shop(MYSQL *db) {
          return mysql_real_connect(db, "db", "shop", getenv("DB_PASSWORD"), "shop", 0, NULL, 0);
      }
  go:
    bad: |
      package shop

      import "database/sql"

      func open() (*sql.DB, error) { return sql.Open("mysql", "shop:tr0ub4dor@tcp(db)/shop") }
    good: |
      package shop

      import (
      	"database/sql"
      	"os"
      )

      func open() (*sql.DB, error) { return sql.Open("mysql", os.Getenv("DATABASE")) }
  java:
    bad: |
      class Shop {
          java.sql.Connection open() throws Exception {
              return java.sql.DriverManager.getConnection("jdbc:mysql://db/shop", "shop", "tr0ub4dor");
          }
      }
    good: |
      class Shop {
          java.sql.Connection open() throws Exception {
              return java.sql.DriverManager.getConnection("jdbc:mysql://db/shop", "shop", System.getenv("DB_PASSWORD"));
          }
      }
  javascript:
    bad: |
      const jwt = require("jsonwebtoken");
      exports.issue = (user) => jwt.sign({ sub: user.id }, "tr0ub4dor");
    good: |
      const jwt = require("jsonwebtoken");
      exports.issue = (user) => jwt.sign({ sub: user.id }, process.env.JWT_SECRET);
  php:
    bad: |
      <?php
      $db = new PDO("mysql:host=db", "shop", "tr0ub4dor");
    good: |
      <?php
      $db = new PDO("mysql:host=db", "shop", getenv("DB_PASSWORD"));
  python:
    bad: |
      from flask import Flask
      app = Flask(__name__)
      app.secret_key = "tr0ub4dor"
    good: |
      import os
      from flask import Flask
      app = Flask(__name__)
      app.secret_key = os.environ["SECRET_KEY"]
missing-authentication:
  javascript:
    bad: |
      const router = require("express").Router();
      const { requireLogin } = require("./access");
      router.get("/notes", requireLogin, (req, res) => res.json(notes.all()));
      router.post("/notes", requireLogin, (req, res) => res.json(notes.add()));
      router.delete("/notes", (req, res) => res.json(notes.clear()));
    good: |
      const router = require("express").Router();
      const { requireLogin } = require("./access");
      router.get("/notes", requireLogin, (req, res) => res.json(notes.all()));
      router.post("/notes", requireLogin, (req, res) => res.json(notes.add()));
      router.delete("/notes", requireLogin, (req, res) => res.json(notes.clear()));
  python:
    bad: |
      from flask import Blueprint
      from flask_login import login_required
      notes = Blueprint("notes", __name__)

      @notes.get("/notes")
      @login_required
      def show(): ...

      @notes.post("/notes")
      @login_required
      def add(): ...

      @notes.delete("/notes")
      def clear(): ...
    good: |
      from flask import Blueprint
      from flask_login import login_required
      notes = Blueprint("notes", __name__)

      @notes.get("/notes")
      @login_required
      def show(): ...

      @notes.post("/notes")
      @login_required
      def add(): ...

      @notes.delete("/notes")
      @login_required
      def clear(): ...
