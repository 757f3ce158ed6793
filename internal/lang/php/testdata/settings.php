<?php
function open_to_all()
{
    header('Access-Control-Allow-Credentials: true');
    header('Access-Control-Allow-Origin: ' . $_SERVER['HTTP_ORIGIN']); // want: cors-credentials
}

function open_to_partners()
{
    if (in_array($_SERVER['HTTP_ORIGIN'], ['https://shop.example'], true)) {
        header('Access-Control-Allow-Origin: ' . $_SERVER['HTTP_ORIGIN']);
        header('Access-Control-Allow-Credentials: true');
    }
}

function show_errors()
{
    if (getenv('STAGE') === 'development') {
        ini_set('display_errors', 1);
    }
}

function remember($value)
{
    setcookie('remember_me', $value, time() + 3600); // want: insecure-cookie, script-readable-cookie
    setcookie('author_name', $value, time() + 3600, '/', '', true);
    file_put_contents('logins.log', $_POST['password'], FILE_APPEND); // want: secret-logged
}

function unpack_theme()
{
    $archive = new ZipArchive();
    $archive->open($_FILES['theme']['tmp_name']);
    $archive->extractTo('public/themes'); // want: archive-extraction
}

function dispatch($controller)
{
    $controller->{$_GET['action']}(); // want: unsafe-reflection
    $controller->{'show' . $_GET['action']}();
}
