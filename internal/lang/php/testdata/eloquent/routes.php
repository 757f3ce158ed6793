<?php
namespace Club;

use Illuminate\Database\Eloquent\Model;
use Illuminate\Http\Request;
use Illuminate\Support\Facades\{DB, Hash, Route};

class Member extends Model
{
    protected $fillable = ['password'];
}

class Officer extends Model
{
    protected $fillable = ['password'];

    public function setPasswordAttribute($value)
    {
        $this->attributes['password'] = Hash::make($value);
    }
}

Route::post('/join', function (Request $request) {
    Member::create(['password' => $request->password]); // want: plain-password
    Member::create(['password' => Hash::make($request->password)]);
    Officer::create(['password' => $request->password]);
    $member = Member::find(1);
    $member->password = $request->password; // want: plain-password
    $officer = Officer::find(1);
    $officer->password = $request->password;
    DB::table('members')->update(['password' => $request->password]); // want: plain-password
});

Route::get('/seat/{id}', fn ($id) => DB::select("select * from seats where id = $id"))->whereNumber('id');
Route::get('/row/{id}', fn ($id) => DB::select("select * from seats where line = $id"))->where(['id' => '[0-9]+']);
Route::get('/hall/{id}', fn ($id) => DB::select("select * from seats where hall = $id"))->where('id', '.*'); // want: sql-injection

Route::get('/back', function (Request $request) {
    return response('')->header('Location', $request->to); // want: open-redirect
});
