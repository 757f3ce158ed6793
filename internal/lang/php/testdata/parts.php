<?php
function comments()
{
    $row = mysqli_fetch_row(mysqli_query(connection(), 'SELECT text FROM comments'));
    return "<li>$row[0]</li>";
}

$page['title'] = 'Comments - ' . $page['title'];
$page['body'] .= '<ul>' . comments() . '</ul>'; // want: xss
$page['body'] .= '<p>' . htmlspecialchars(comments()) . '</p>';
lay_out($page);
