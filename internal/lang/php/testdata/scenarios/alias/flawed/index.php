<?php
use function shell_exec as launch;

$host = $_GET['host'];
$target = $host;
launch("dig $target"); // want: command-injection
