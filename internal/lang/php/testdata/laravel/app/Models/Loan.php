<?php
namespace App\Models;

use Illuminate\Database\Eloquent\Model;

class Loan extends Model
{
    protected $fillable = ['due'];

    public function scopeReader($query, $name)
    {
        return $query->whereRaw("reader = '$name'"); // want: sql-injection
    }
}
