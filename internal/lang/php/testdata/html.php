<?php $name = $_GET['name']; ?>
<h1><?= $name ?></h1> <!-- want: xss -->
<h2><?= htmlspecialchars($name) ?></h2>
<input value="<?php echo htmlspecialchars($name); ?>">
<input value=<?php echo htmlspecialchars($name); ?>> <!-- want: xss -->
<input value='<?= htmlspecialchars($name, ENT_COMPAT) ?>'> <!-- want: xss -->
<input value='<?= htmlspecialchars($name, ENT_QUOTES | ENT_HTML5) ?>'>
<input value="<?= strip_tags($name) ?>"> <!-- want: xss -->
<a href="<?= htmlspecialchars($name) ?>">home</a> <!-- want: xss -->
<a href="/users?name=<?= urlencode($name) ?>">profile</a>
<script>var user = <?= htmlspecialchars($name) ?>;</script> <!-- want: xss -->
<script>var user = <?= json_encode($name) ?>;</script>
<?php if (is_numeric($name)): ?>
    <p><?= $name ?></p>
<?php elseif ($name === 'guest'): ?>
    <p><?= $name ?></p>
<?php else: ?>
    <p><?= $name ?></p> <!-- want: xss -->
<?php endif ?>
<?php foreach ($_POST as $field => $value): ?>
    <li><?= $field ?></li> <!-- want: xss -->
<?php endforeach ?>
<form action="<?= $_SERVER['PHP_SELF'] ?>"> <!-- want: xss -->
<form action="<?= htmlspecialchars($_SERVER['PHP_SELF']) ?>">
<?php
echo $_SERVER['REMOTE_ADDR'], $_FILES['photo']['size'];
printf('<b>%d</b>', $name);
printf('<b>%s</b>', $name); // want: xss
print "<b>$_GET[name]</b>"; // want: xss
$banner = <<<HTML
    <p>{$_COOKIE['theme']}</p>
    HTML;
echo $banner; // want: xss
$name or die("No page for $_GET[page]"); // want: xss
