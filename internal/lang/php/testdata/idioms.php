<?php

enum Tray: string
{
    case Upper = 'upper';
    case Lower = 'lower';
}

exec('lp -o ' . Tray::from($_GET['tray'])->value);
exec('lp -o ' . (Tray::tryFrom($_GET['tray'])?->value ?? 'upper'));
exec('lp -o ' . (Tray::tryFrom($_GET['tray'])?->value ?? $_GET['tray'])); // want: command-injection

exec(vsprintf('lp -d %s -n %d', ['office', $_GET['copies']]));
exec(vsprintf('lp -n %d -d %s', [1, $_GET['queue']])); // want: command-injection

exec('lp -U ' . filter_input(INPUT_GET, 'user', FILTER_VALIDATE_REGEXP, ['options' => ['regexp' => '/^\w+$/']]));
exec('lp -U ' . filter_input(INPUT_GET, 'login', FILTER_VALIDATE_REGEXP, ['options' => ['regexp' => '/^\w+/']])); // want: command-injection

if (filter_var($_GET['host'], FILTER_VALIDATE_DOMAIN, FILTER_FLAG_HOSTNAME)) {
    exec('lp -h ' . $_GET['host']);
}

foreach (array_intersect_key($_POST, array_flip(['sides', 'media'])) as $option => $setting) {
    exec("lp -o $option");
    exec("lp -o $setting"); // want: command-injection
}

proc_open(['lp', '--', $_GET['file']], [], $pipes);
proc_open(['sh', '-c', 'lp ' . $_GET['file']], [], $pipes); // want: command-injection
