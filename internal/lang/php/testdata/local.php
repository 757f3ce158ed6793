<?php
$db = new PDO('sqlite:shop.db');
$list = fopen('import.csv', 'r');
while ($row = fgetcsv($list)) {
    $db->exec("INSERT INTO items (name) VALUES ('$row[0]')"); // want: sql-injection
    $db->exec('DELETE FROM drafts WHERE name = ' . $db->quote($row[0]));
}
$db->exec(fgets(fopen('schema.sql', 'r')));

$owner = shell_exec('stat -c %U upload.bin');
system("id $owner"); // want: command-injection
?>
<script>setTimeout('<?= htmlspecialchars($_GET['then']) ?>', 10);</script> <?php // want: xss
