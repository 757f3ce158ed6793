<?php
$_SESSION['shelf'] = $_POST['shelf']; // want: trust-boundary
$_SESSION['page'] = (int) $_POST['page'];
