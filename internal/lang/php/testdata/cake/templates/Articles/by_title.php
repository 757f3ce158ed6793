<h1><?= h($title) ?></h1>
<p><?= $title /* want: xss */ ?></p>
