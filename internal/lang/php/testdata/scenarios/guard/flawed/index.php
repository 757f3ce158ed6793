<?php
$host = $_GET['host'];
if (!preg_match('/^[a-z.]+/', $host)) {
    exit;
}
system("dig $host"); // want: command-injection
