import sqlite3


class OrderStore:
    def __init__(self, path):
        self.connection = sqlite3.connect(path, check_same_thread=False)

    def with_status(self, status, column):
        query = "SELECT id, total FROM orders WHERE status = ? ORDER BY " + column
        return self.connection.execute(query, (status,)).fetchall()
