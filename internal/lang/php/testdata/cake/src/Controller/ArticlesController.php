<?php
namespace Blog\Controller;

class ArticlesController extends \Cake\Controller\Controller
{
    public function byTitle()
    {
        $title = $this->request->getQuery('title');
        $this->Articles->find()->where("title LIKE '%$title%'"); // want: sql-injection
        $this->Articles->find()->where(["title = '$title'"]); // want: sql-injection
        $this->Articles->find()->where(['title' => $title]);
        $this->set(compact('title'));
    }
}
