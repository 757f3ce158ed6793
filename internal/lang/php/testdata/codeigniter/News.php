<?php
namespace Paper;

class NewsModel extends \CodeIgniter\Model {}

class News extends \CodeIgniter\Controller
{
    public function show($slug)
    {
        $model = new NewsModel();
        $model->where("slug = '$slug'")->first(); // want: sql-injection
        $story = $model->where('slug', $slug)->first();
        echo $story['lead']; // want: xss
    }

    public function attach()
    {
        $file = $this->request->getFile('document');
        $file->move('uploads', $file->getClientName()); // want: upload-path
        $file->move('uploads', $file->getRandomName());
    }
}
