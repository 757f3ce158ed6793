<h1><?= $data['slug'] /* want: xss */ ?></h1>
