<?php
require __DIR__ . '/lib/commands.php';

system(lookup_command($_GET['host'])); // want: command-injection
