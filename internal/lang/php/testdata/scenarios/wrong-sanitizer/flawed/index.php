<?php
system('dig ' . htmlspecialchars($_GET['host'])); // want: command-injection
