<?php
$retries = 3;
$host = $retries * 2 > 5 ? $_GET['host'] : 'localhost';
system("dig $host"); // want: command-injection
