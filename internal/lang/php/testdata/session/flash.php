<?php
if (isset($_POST['title'])) {
    $_SESSION['flash'] = 'Saved ' . $_POST['title']; // want: trust-boundary
    header('Location: notice.php');
    exit;
}
