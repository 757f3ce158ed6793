<?php
class Job
{
    public $host;
    public $tool = 'dig';
}

$job = new Job();
$job->host = $_GET['host'];
system("dig {$job->host}"); // want: command-injection
