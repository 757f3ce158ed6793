<h1><?= $title ?></h1> <!-- want: xss -->
<p><?= $footer ?></p>
