<?php
return [
    'allowed_origins' => ['*'],
    'supports_credentials' => true, // want: cors-credentials
];
