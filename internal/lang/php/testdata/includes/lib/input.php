<?php
$tool = $_GET['tool'];
$count = $_GET['count'];
if (!ctype_digit($count)) {
    die('Bad count');
}
