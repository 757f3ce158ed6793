<?php
$host = 'localhost';
$lookUp = function () use ($host) {
    system("dig $host");
};
$host = $_GET['host'];
$lookUp();
