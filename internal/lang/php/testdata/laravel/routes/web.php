<?php
use App\Http\Controllers\BookController;
use Illuminate\Support\Facades\Route;

Route::get('/books/{shelf}', [BookController::class, 'shelf']);
Route::middleware('auth')->get('/covers/{name}', 'BookController@cover');
Route::get('/hello/{name}', function ($name) {
    return "<h1>Hello $name</h1>"; // want: xss
});
