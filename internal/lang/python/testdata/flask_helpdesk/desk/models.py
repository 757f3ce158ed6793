import hashlib
from werkzeug.security import generate_password_hash
from .extensions import db


class User(db.Model):
    id = db.Column(db.Integer, primary_key=True)
    name = db.Column(db.String(80))
    password = db.Column(db.String(80))
    bio = db.Column(db.Text)

    def set_password(self, password):
        self.password = hashlib.sha256(password.encode("utf-8")).hexdigest()  # want: fast-password-hash

    def from_dict(self, data):
        for field in ["name", "bio"]:
            if field in data:
                setattr(self, field, data[field])

    def update(self, **kwargs):
        for attr, value in kwargs.items():
            setattr(self, attr, value)  # want: mass-assignment

    @classmethod
    def search(cls, term):
        return cls.query.filter(db.text("name LIKE '%{}%'".format(term))).all()  # want: sql-injection


class Agent(db.Model):
    password = db.Column(db.String(80))

    def __init__(self, name, password):
        self.name = name
        self.password = generate_password_hash(password)


class Ticket(db.Model):
    id = db.Column(db.Integer, primary_key=True)
    title = db.Column(db.String(80))
    priority = db.Column(db.Integer)
    status = db.Column(db.Enum("open", "closed"))
    body = db.Column(db.Text)
