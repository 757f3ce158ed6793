<?php
use Illuminate\Http\Request;
use Illuminate\Support\Facades\Route;

Route::get('/posts', function (Request $request) {
    return view('posts.index', ['term' => $request->input('term'), 'tags' => [$request->input('tag')]]);
});
