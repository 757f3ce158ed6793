<?php
$retries = 2;
$host = $retries * 2 > 5 ? $_GET['host'] : 'localhost';
system("dig $host");
