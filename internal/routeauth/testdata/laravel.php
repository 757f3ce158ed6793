<?php
use Illuminate\Support\Facades\Route;

Route::get('/notes', function () { return 1; })->middleware('auth');
Route::post('/notes', function () {
    return 2;
})
    ->middleware(['auth', 'verified']);
Route::delete('/notes', function () { return 3; }); // want: missing-authentication
