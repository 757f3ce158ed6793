<?php
function trim_in_place(&$text)
{
    $text = trim($text);
}

$escaped = $_POST;
array_walk($escaped, function (&$text) {
    $text = htmlspecialchars($text);
});
echo $escaped['note'];

$trimmed = $_GET;
array_walk_recursive($trimmed, 'trim_in_place');
echo $trimmed['note']; // want: xss

$statement = (new mysqli())->prepare('SELECT id, biography FROM members');
$statement->bind_result($id, $biography);
echo "<p>$id</p>";
echo "<p>$biography</p>"; // want: xss

function render($view, $variables)
{
    extract($variables);
    include "pages/$view.php";
}

render('form', $_POST);

foreach (explode(',', $_GET['tags']) as $position => $tag) {
    echo "<li>$position";
    echo "<li>$tag"; // want: xss
}
