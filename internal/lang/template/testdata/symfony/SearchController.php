<?php
use Symfony\Bundle\FrameworkBundle\Controller\AbstractController;
use Symfony\Component\HttpFoundation\Request;

class SearchController extends AbstractController
{
    public function search(Request $request)
    {
        return $this->render('search.html.twig', ['term' => $request->query->get('term')]);
    }
}
