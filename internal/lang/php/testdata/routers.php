<?php
Flight::route('GET /user/@name', function ($name) {
    echo $name; // want: xss
    R::find('user', "name = '$name'"); // want: sql-injection
    R::find('user', 'name = ?', [$name]);
});

$router = new Bramus\Router\Router();
$router->get('/hello/(.*)', function ($name) {
    echo "Hello $name"; // want: xss
});

Base::instance()->route('GET /search', function ($app) {
    echo $app->get('GET.q'); // want: xss
    echo $app->get('title');
});

set_exception_handler(function ($e) {
    echo $e->getMessage(); // want: error-exposure
});
