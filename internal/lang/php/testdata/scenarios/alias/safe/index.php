<?php
use function shell_exec as launch;

$host = $_GET['host'];
$target = $host;
$target = 'localhost';
launch("dig $target");
