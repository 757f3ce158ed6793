<?php
namespace App\Jobs;

use Illuminate\Support\Facades\Http;

class FetchCover
{
    public function __construct(public string $address) {}

    public function handle()
    {
        Http::get($this->address); // want: ssrf
    }
}
