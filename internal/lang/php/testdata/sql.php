<?php
function quoting(mysqli $db)
{
    $name = $db->real_escape_string($_GET['name']);
    $db->query("SELECT * FROM pets WHERE name = '$name'");
    $db->query("SELECT * FROM pets WHERE id = $name"); // want: sql-injection
    $db->query("SELECT * FROM pets WHERE name = '" . urldecode($name) . "'"); // want: sql-injection
    $db->query(sprintf('SELECT * FROM pets WHERE id = %d', $_GET['id']));
}

function prepared(PDO $db)
{
    $db->prepare('SELECT * FROM pets WHERE id = ?')->execute([$_GET['id']]);
    $db->prepare('SELECT * FROM pets ORDER BY ' . $_GET['sort']); // want: sql-injection
    $db->query('SELECT * FROM pets WHERE name = ' . $db->quote($_GET['name']));
    $db->query('DELETE FROM pets WHERE id IN (' . implode(',', array_map('intval', $_POST['ids'])) . ')');
    $db->query('DELETE FROM pets WHERE id IN (' . implode(',', array_map('trim', $_POST['ids'])) . ')'); // want: sql-injection
}

function connection_out_of_view()
{
    global $link;
    $link->query("SELECT * FROM pets WHERE id = {$_GET['id']}"); // want: sql-injection
    $link->query($_GET['search']);
}

function stored(PDO $db)
{
    $pet = $db->query('SELECT * FROM pets')->fetch();
    echo $pet['name']; // want: xss
    echo $pet['id'];
    foreach ($db->query('SELECT * FROM pets') as $row) {
        echo $row['name']; // want: xss
    }
}

function totals($link)
{
    echo mysqli_fetch_row(mysqli_query($link, 'SELECT COUNT(*) FROM pets'))[0];
}

function errors($link)
{
    mysqli_query($link, 'SELECT 1') or die(mysqli_error($link)); // want: error-exposure
}

function by_owner(PDO $db, $owner)
{
    return $db->query("SELECT * FROM pets WHERE owner = '$owner'"); // want: sql-injection
}

function by_id(PDO $db, int $id)
{
    return $db->query("SELECT * FROM pets WHERE id = $id");
}
