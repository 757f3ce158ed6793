<?php
$job = ['tool' => 'dig', 'host' => $_GET['host']];
system('dig ' . $job['host']); // want: command-injection
