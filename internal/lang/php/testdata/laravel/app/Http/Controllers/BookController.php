<?php
namespace App\Http\Controllers;

use App\Models\Book;
use Illuminate\Http\Request;
use Illuminate\Routing\Controller;
use Illuminate\Support\Facades\{DB, Http, Storage};

class BookController extends Controller
{
    public function shelf($shelf)
    {
        return DB::select('select * from books where shelf = ' . $shelf); // want: sql-injection
    }

    public function cover(string $name)
    {
        return response()->download(storage_path("covers/$name")); // want: path-traversal
    }

    public function search(Request $request)
    {
        Book::where('title', $request->title)->orderByRaw($request->input('sort'))->get(); // want: sql-injection
        Book::whereRaw('title = ?', [$request->title])->get();
        DB::table('books')
            ->whereRaw("title = '{$request->title}'") // want: sql-injection
            ->get();
        \DB::statement('delete from books where id = ' . request('id')); // want: sql-injection
        DB::statement('delete from books where id = ' . $request->integer('id'));
        DB::statement('delete from books where owner = ' . $request->user()->id);
        Http::timeout(3)->get($request->query('feed')); // want: ssrf
        return redirect($request->get('next')); // want: open-redirect
    }

    public function update(Request $request, Book $book)
    {
        $book->forceFill($request->all()); // want: mass-assignment
        $book->forceFill($request->only('title'));
        $book->update(['title' => $request->title]);
        $cover = $request->file('cover');
        $cover->move(public_path('covers'), $cover->getClientOriginalName()); // want: upload-path
        Storage::delete($cover->store('covers'));
        return redirect()->route('books.show', $request->id);
    }
}
