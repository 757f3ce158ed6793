<?php
namespace App\Http\Middleware;

class Locale
{
    public function handle($request, $next)
    {
        require base_path('lang/' . $request->cookie('lang') . '.php'); // want: file-inclusion
        return $next($request);
    }
}
