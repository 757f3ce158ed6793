<?php
namespace App\Http\Controllers;

use App\Jobs\FetchCover;
use Illuminate\Http\Request;

class CoverController
{
    public function store(Request $request)
    {
        try {
            FetchCover::dispatch($request->input('cover'));
        } catch (\Exception $e) {
            return ['error' => $e->getMessage()]; // want: error-exposure
        }
        return 'Queued ' . $request->cover; // want: xss
    }
}
