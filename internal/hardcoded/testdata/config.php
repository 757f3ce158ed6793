<?php
define('DB_PASSWORD', 'w1nter-sun'); // want: hardcoded-secret
$config['db_password'] = 'p@ssw0rd'; // want: hardcoded-secret
$link = mysqli_connect('db', 'root', 'toor'); // want: hardcoded-secret
define('AUTH_KEY', 'put your unique phrase here');
$rules = ['password' => 'required|min:8', 'new_password' => 'required'];
$casts = ['password' => 'hashed', 'api_secret' => 'encrypted'];
$logged['password'] = '**masked**';
