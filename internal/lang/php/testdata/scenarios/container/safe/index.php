<?php
$job = ['tool' => 'dig', 'host' => $_GET['host']];
system($job['tool'] . ' localhost');
