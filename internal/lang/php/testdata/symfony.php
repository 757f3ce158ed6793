<?php
namespace App\Controller;

use Doctrine\ORM\EntityManagerInterface;
use Symfony\Bundle\FrameworkBundle\Controller\AbstractController;
use Symfony\Component\HttpFoundation\{Request, Response};
use Symfony\Component\Process\Process;
use Symfony\Component\Routing\Attribute\Route;

class InvoiceController extends AbstractController
{
    public function __construct(private EntityManagerInterface $entities)
    {
    }

    #[Route('/invoices/{client}/{year}')]
    public function list(string $client, int $year, Request $request): Response
    {
        $this->entities->createQuery("SELECT i FROM Invoice i WHERE i.client = '$client'"); // want: sql-injection
        $this->entities->createQuery("SELECT i FROM Invoice i WHERE i.year = $year");
        $this->entities->createQueryBuilder()
            ->where('i.client = :client')
            ->setParameter('client', $client)
            ->orderBy($request->query->get('sort')); // want: sql-injection
        new Process(['pdftotext', $client]);
        Process::fromShellCommandline("pdftotext $client"); // want: command-injection
        if ($request->query->getBoolean('back')) {
            return $this->redirect($request->query->get('next')); // want: open-redirect
        }
        return new Response("<h1>$client</h1>"); // want: xss
    }

    /**
     * @Route("/invoices/{name}/file")
     */
    public function download($name)
    {
        return $this->file("/srv/invoices/$name"); // want: path-traversal
    }
}
