<?php
function dump_to_text() {
    ob_start();
    var_dump($_POST);
    echo $_GET['draft'];
    $text = ob_get_clean();
    echo htmlspecialchars($text);
    echo $text; // want: xss
    echo $_GET['after']; // want: xss
}

function card() {
    ob_start(); ?>
    <p><?= $_GET['who'] /* want: xss */ ?></p>
    <?php return ob_get_clean();
}
