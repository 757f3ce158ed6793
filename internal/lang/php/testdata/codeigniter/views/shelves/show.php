<h1><?= $title ?></h1>
<p><?= $term ?></p> <!-- want: xss -->
<p><?= html_escape($term) ?></p>
