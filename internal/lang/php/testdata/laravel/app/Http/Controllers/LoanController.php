<?php
namespace App\Http\Controllers;

use App\Models\Loan;
use App\Models\Reader;
use Illuminate\Http\Request;

class LoanController
{
    public function index(Request $request, $shelf)
    {
        Loan::reader($request->name)->get();
        system("list $shelf"); // want: command-injection
        $loan = Loan::query()->overdue($request->since)->where('shelf', $shelf)->first();
        return redirect($loan->link);
    }

    public function show(Loan $loan)
    {
        return "<p>$loan->remark</p>"; // want: xss
    }

    public function store(Request $request)
    {
        Loan::create($request->all());
        Loan::findOrFail(1)->update($request->all());
        Reader::create($request->all()); // want: mass-assignment
    }
}
