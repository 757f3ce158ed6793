<?php
namespace Shop;

use Doctrine\DBAL\Connection;
use Doctrine\ORM\EntityManagerInterface;
use Symfony\Component\HttpFoundation\{Request, Response};
use Symfony\Component\Routing\Attribute\Route;

class Customers
{
    #[Route('/customer/{id}/{tab}', requirements: ['id' => '\d+'])]
    public function show($id, $tab, Connection $db)
    {
        $db->executeQuery("SELECT * FROM customer WHERE id = $id");
        $db->executeQuery("SELECT * FROM tab WHERE id = $tab"); // want: sql-injection
    }

    #[Route('/join')]
    public function join(Request $request, EntityManagerInterface $entities)
    {
        $customer = new Customer();
        $customer->setPassword($request->request->get('password')); // want: plain-password
        $entities->persist($customer);
        $response = new Response();
        $response->headers->set('Access-Control-Allow-Origin', $request->headers->get('Origin'));
        $response->headers->set('Access-Control-Allow-Credentials', 'true'); // want: cors-credentials
        return $response;
    }
}

class Documents extends \Symfony\Bundle\FrameworkBundle\Controller\AbstractController
{
    public function convert(Request $request)
    {
        $form = $this->createForm(DocumentType::class);
        $form->handleRequest($request);
        exec('pdftotext ' . $form->get('title')->getData()); // want: command-injection
    }
}
