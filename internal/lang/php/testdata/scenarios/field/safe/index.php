<?php
class Job
{
    public $host;
    public $tool = 'dig';
}

$job = new Job();
$job->host = $_GET['host'];
system("{$job->tool} localhost");
