<?php
namespace Mvc;

class Controller
{
    public function view($view, $data = [])
    {
        require_once '../views/' . $view . '.php';
    }

    public function download($path)
    {
        readfile($path);
    }
}

class Pages extends Controller
{
    public function show($slug)
    {
        $this->view('pages/headline', ['slug' => $slug]);
    }

    public function export($name)
    {
        readfile('../exports/' . $name); // want: path-traversal
        $this->discard('done');
    }

    public function discard($name)
    {
        unlink('../exports/' . $name);
    }

    public function search()
    {
        echo $this->request->input('q'); // want: xss
    }

    public function update()
    {
        $page = new \Page();
        foreach ($_POST as $field => $value) {
            $page->$field = $value; // want: mass-assignment
        }
        $page->save();
    }

    public function publish()
    {
        try {
            publish_all();
        } catch (DraftException $e) {
            echo $e->getMessage();
        } catch (\PDOException $e) {
            echo $e->getMessage(); // want: error-exposure
        }
    }
}
