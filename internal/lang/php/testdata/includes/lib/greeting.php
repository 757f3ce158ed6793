<?php
$greeting = '<p>Hello ' . $_GET['name'] . '</p>'; // want: xss
$example = '<b>' . $_GET['name'] . '</b>';
$shown = '<code>' . htmlspecialchars($example) . '</code>';
