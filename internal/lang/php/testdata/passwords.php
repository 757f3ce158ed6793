<?php
$password = $_POST['password'];
pg_query_params($pg, 'INSERT INTO users VALUES ($1)', [$password]); // want: plain-password
pg_query_params($pg, 'SELECT id FROM users WHERE secret = $1', [$password]);
$insert = (new SQLite3('users.db'))->prepare('INSERT INTO users VALUES (:password)');
$insert->bindValue(':password', $password); // want: plain-password
file_put_contents('users.txt', "$password\n", FILE_APPEND); // want: plain-password
file_put_contents('users.txt', password_hash($password, PASSWORD_DEFAULT), FILE_APPEND);
md5($_POST['newpass']); // want: fast-password-hash, weak-hash
