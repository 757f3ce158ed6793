<?php
$host = $_GET['host'];
$lookUp = function () use ($host) {
    system("dig $host"); // want: command-injection
};
$lookUp();
