<?php
function signed_basket()
{
    [$data, $signature] = explode('.', $_COOKIE['basket']);
    if (!hash_equals(hash_hmac('sha256', $data, getenv('KEY')), $signature)) {
        return [];
    }
    unserialize($_COOKIE['wishes']); // want: unsafe-deserialization
    return unserialize(base64_decode($data));
}

function unchecked_basket()
{
    $data = $_COOKIE['basket'];
    hash_hmac('sha256', $data, getenv('KEY'));
    return unserialize($data); // want: unsafe-deserialization
}
