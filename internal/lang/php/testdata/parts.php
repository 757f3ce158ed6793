<?php
$page['body'] .= '<p>' . $_GET['term'] . '</p>'; // want: xss
$page['body'] .= '<p>' . htmlspecialchars($_GET['term']) . '</p>';
lay_out($page);
