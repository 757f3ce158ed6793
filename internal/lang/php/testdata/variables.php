<?php
function fill(&$target, $value)
{
    $target = $value;
}

function by_reference()
{
    fill($a, $_GET['a']);
    system($a); // want: command-injection
    fill($a, 'date');
    system($a);

    $b = 'date';
    $alias = &$b;
    $alias = $_GET['b'];
    system($b); // want: command-injection

    $job = ['run' => 'date'];
    $slot = &$job['run'];
    $slot = $_GET['c'];
    system($job['run']); // want: command-injection
}

function loop_by_reference()
{
    $ids = $_GET['ids'];
    foreach ($ids as &$id) {
        $id = (int) $id;
    }
    system('kill ' . implode(' ', $ids));
}

function loop_by_key()
{
    foreach ($_POST as $name => $value) {
        $_POST[$name] = escapeshellarg($value);
    }
    system("kill {$_POST['id']}");
    echo $_POST['id']; // want: xss
}

function arrays_are_values()
{
    $first = ['date'];
    $second = $first;
    $second[0] = $_GET['a'];
    system($first[0]);
    $made['by']['writing'][] = $_GET['a'];
    system($made['by']['writing'][0]); // want: command-injection
    [, $tainted, 'k' => $clean] = ['date', $_GET['a'], 'k' => 'date'];
    system($clean);
    system($tainted); // want: command-injection
}

function one_element_cleaned()
{
    $form = $_POST;
    $form['count'] = (int) $form['count'];
    system("seq {$form['count']}");
    system("seq {$form['step']}"); // want: command-injection
    foreach ($_GET as $word) {
        $words[] = $word;
    }
    system(implode(' ', $words)); // want: command-injection
}

function named_at_run_time()
{
    $name = 'command';
    $$name = $_GET['a'];
    system($command); // want: command-injection
    system(compact('command')['command']); // want: command-injection
    extract($_POST);
    system($anything); // want: command-injection
}

function written_by_a_library()
{
    preg_match('/run (.*)/', $_GET['a'], $found);
    system($found[1]); // want: command-injection
    parse_str($_SERVER['QUERY_STRING'], $query);
    system($query['a']); // want: command-injection
}

function remember($value = null)
{
    static $kept = '';
    $kept = $value ?? $kept;
    return $kept;
}

function set_mode()
{
    global $mode;
    $mode = $_GET['mode'];
}

function last_argument()
{
    return func_get_args()[1];
}

remember($_GET['a']);
system(remember()); // want: command-injection
set_mode();
system($mode); // want: command-injection
system(last_argument('date', $_GET['a'])); // want: command-injection
$wrap = fn($text) => "$mode $text";
system($wrap('now')); // want: command-injection
`ls {$GLOBALS['mode']}`; // want: command-injection

for ($i = 0; $i < 3; $i++) {
    while (true) {
        $left = $_GET['a'];
        break 2;
    }
    $left = 'date';
}
SYSTEM($left); // want: command-injection

if (!isset($_GET['tool'])) {
    $_GET['tool'] = 'date';
}
system($_GET['tool']); // want: command-injection
system($_SERVER['HTTP_X_TOOL']); // want: command-injection
