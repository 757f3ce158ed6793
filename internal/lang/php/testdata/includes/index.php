<?php
define('ROOT', dirname(__FILE__) . '/');
require_once ROOT . 'lib/input.php';

function show($template, array $values)
{
    extract($values);
    include __DIR__ . "/views/$template.php";
}

system($tool); // want: command-injection
system($count);
show('card', ['title' => $_GET['title'], 'footer' => 'Thanks']);
include 'pages/' . $_GET['page'] . '.php'; // want: file-inclusion
