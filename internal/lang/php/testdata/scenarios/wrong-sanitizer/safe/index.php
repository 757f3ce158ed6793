<?php
system('dig ' . escapeshellarg($_GET['host']));
