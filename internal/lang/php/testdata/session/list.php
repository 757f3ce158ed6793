<?php
mysqli_query($link, "SELECT * FROM books WHERE shelf = '{$_SESSION['shelf']}'"); // want: sql-injection
mysqli_query($link, "SELECT * FROM books LIMIT {$_SESSION['page']}");
