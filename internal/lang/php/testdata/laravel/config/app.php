<?php
return [
    'name' => 'Library',
    'debug' => true, // want: debug-mode
];
