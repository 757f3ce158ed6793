<?php
$book = fopen('entries.txt', 'a');
fwrite($book, $_POST['entry'] . "\n");
file_put_contents('names.txt', htmlspecialchars($_POST['name']), FILE_APPEND);
file_put_contents('visitors.html', '<li>' . $_SERVER['HTTP_USER_AGENT'], FILE_APPEND); // want: xss
$log = fopen('logs/auth.log', 'a');
fwrite($log, 'refused ' . $_POST['password']); // want: secret-logged
