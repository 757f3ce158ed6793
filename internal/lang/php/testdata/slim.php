<?php
use Slim\Factory\AppFactory;

$app = AppFactory::create();
$app->get('/greet/{name}', function ($request, $response, array $path) {
    $response->getBody()->write("<p>Hello {$path['name']}</p>"); // want: xss
    return $response->withHeader('Location', $request->getQueryParams()['next']); // want: open-redirect
});
