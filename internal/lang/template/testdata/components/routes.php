<?php
use Illuminate\Http\Request;
use Illuminate\Support\Facades\Route;

Route::get('/', fn (Request $request) => view('page', ['q' => $request->input('q'), 'book' => find($request->input('id'))]));
