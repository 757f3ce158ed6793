<?php
$host = $_GET['host'];
if (!preg_match('/^[a-z.]+$/D', $host)) {
    exit;
}
system("dig $host");
