<?php
function reread()
{
    if (is_numeric($_GET['n'])) {
        system('seq ' . $_GET['n']);
    }
    system('seq ' . $_GET['n']); // want: command-injection
    $_GET['m'] = (int) $_GET['m'];
    system('seq ' . $_GET['m']);
}

function lists()
{
    $tool = $_GET['tool'];
    $known = ['dig' => 1, 'host' => 2];
    if (in_array($tool, ['dig', 'host'], true)) {
        system($tool);
    }
    if (isset($known[$tool])) {
        system($tool);
    }
    switch ($tool) {
        case 'dig':
        case 'host':
            system($tool);
            break;
        default:
            system($tool); // want: command-injection
    }
    system(match ($tool) { 'dig', 'host' => $tool, default => 'true' });
}

function filters()
{
    $address = $_GET['address'];
    if (filter_var($address, FILTER_VALIDATE_IP) !== false) {
        system("ping $address");
    }
    if (preg_match('/^\d+$/', $address) == 1) {
        system("ping $address");
    }
    if (preg_match('/^(\d+)-/', $address, $parts)) {
        system("ping $address"); // want: command-injection
    }
    system("seq $parts[1]");
    system('kill ' . implode(' ', array_filter($_GET['ids'], 'is_numeric')));
    system('ping ' . preg_replace('/[^0-9.]/', '', $address));
    system('ping ' . str_replace([';', '&&'], '', $address)); // want: command-injection
    system('ping ' . filter_input(INPUT_GET, 'address', FILTER_VALIDATE_IP));
    system('ping ' . filter_input(INPUT_GET, 'address')); // want: command-injection
    settype($address, 'integer');
    system("ping $address");
}

function parts()
{
    $range = explode('-', $_GET['range']);
    if (ctype_digit($range[0]) && ctype_digit($range[1])) {
        system("seq $range[0] $range[1]");
        system("seq $range[2]"); // want: command-injection
    }
}

function paths()
{
    $path = realpath('/srv/docs/' . $_GET['name']);
    if (strpos($path, '/srv/docs/') === 0) {
        readfile($path);
    }
    if ($path === false || !str_starts_with($path, '/srv/docs/')) {
        return;
    }
    readfile($path);
    readfile('/srv/docs/' . basename($_GET['other']));
    readfile('/srv/docs/' . $_GET['other']); // want: path-traversal
}

function redirects()
{
    $next = $_GET['next'];
    header("Location: $next"); // want: open-redirect
    header("Location: /login.php?next=$next");
    header("location:view.php?id=$next");
    header('Location: ' . $_SERVER['PHP_SELF']);
    header("X-Next: $next");
    if (substr($next, 0, 1) === '/' && substr($next, 0, 2) !== '//') {
        header("Location: $next");
    }
    if (parse_url($next, PHP_URL_HOST) === 'shop.example') {
        header("Location: $next");
    }
}

function uploads()
{
    $photo = $_FILES['photo'];
    move_uploaded_file($photo['tmp_name'], 'photos/' . basename($photo['name'])); // want: upload-path
    $ending = strtolower(pathinfo($photo['name'], PATHINFO_EXTENSION));
    move_uploaded_file($photo['tmp_name'], 'photos/' . time() . ".$ending"); // want: upload-path
    if (in_array($ending, ['png', 'jpg'])) {
        move_uploaded_file($photo['tmp_name'], 'photos/' . time() . ".$ending");
        move_uploaded_file($photo['tmp_name'], 'photos/' . $photo['name']);
    }
    if (preg_match('/\.(png|gif)$/i', $_FILES['icon']['name'])) {
        move_uploaded_file($_FILES['icon']['tmp_name'], 'icons/' . $_FILES['icon']['name']);
    }
    move_uploaded_file($photo['tmp_name'], "photos/{$_POST['user']}.png"); // want: path-traversal
    readfile($photo['tmp_name']);
}
