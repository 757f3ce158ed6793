<?php
$problems = [];
if (!ctype_digit($_POST['copies'])) {
    $problems[] = 'Give a number of copies.';
}
$valid = true;
if (!ctype_alpha($_POST['printer'])) {
    $valid = false;
}
if (empty($problems) && $valid) {
    system("lp -n {$_POST['copies']} -d {$_POST['printer']}");
}
system("lp -n {$_POST['copies']}"); // want: command-injection

$jobs = [];
while ($job = mysqli_fetch_assoc($result)) {
    $jobs[] = $job;
}
foreach ($jobs as $job) {
    echo "<li>{$job['title']}</li>"; // want: xss
}

foreach ($_FILES as $file) {
    move_uploaded_file($file['tmp_name'], "spool/{$file['name']}"); // want: upload-path
}
$sheet = fopen($_FILES['sheet']['tmp_name'], 'r');
while ($cells = fgetcsv($sheet)) {
    mysqli_query($link, "INSERT INTO jobs VALUES ('$cells[0]')"); // want: sql-injection
}

$owner = $db->prepare('SELECT * FROM owners WHERE name = ?');
$owner->execute([$_POST['owner']]);
if ($owner->rowCount() === 1) {
    echo "<p>Welcome, {$_POST['owner']}</p>";
} else {
    echo "<p>Who is {$_POST['owner']}?</p>"; // want: xss
}
$db->prepare('INSERT INTO owners VALUES (?)')->execute([$_POST['password']]); // want: plain-password

new $_GET['driver'](); // want: unsafe-reflection
header('Content-Type: text/plain');
echo $_POST['owner'];
