<?php
function claims_as_sent() {
    $parts = explode('.', $_COOKIE['jwt']);
    return json_decode(base64_decode($parts[1])); // want: jwt-verification-off
}

function claims_when_signed($key) {
    [$head, $body, $mac] = explode('.', $_COOKIE['jwt']);
    $claims = json_decode(base64_decode($body));
    return hash_equals(hash_hmac('sha256', "$head.$body", $key), $mac) ? $claims : null;
}

function crypted($salt) {
    crypt($_POST['password'], 'ab'); // want: fast-password-hash
    crypt($_POST['password'], '$2y$12$' . $salt);
}
