<?php

use Illuminate\Foundation\Http\FormRequest;
use Illuminate\Http\Request;
use Illuminate\Support\Facades\Validator;
use Illuminate\Validation\Rule;

class PrintRequest extends FormRequest
{
    public function rules(): array
    {
        return ['tray' => 'required|in:a,b', 'title' => 'required|string'];
    }
}

class Printing
{
    public function inline(Request $request)
    {
        $job = $request->validate(['copies' => 'required|integer', 'tray' => [Rule::in(['a', 'b'])], 'title' => 'string']);
        exec("lp -n {$job['copies']} -o {$request->tray} -P " . $request->input('copies'));
        exec("lp -t {$job['title']}"); // want: command-injection
    }

    public function byHand(Request $request)
    {
        $validator = Validator::make($request->all(), ['copies' => 'integer']);
        exec('lp -n ' . $request->input('copies')); // want: command-injection
        if (!$validator->fails()) {
            exec('lp -n ' . $request->input('copies'));
        }
    }

    public function byForm(PrintRequest $form)
    {
        exec('lp -o ' . $form->validated()['tray']);
        exec('lp -t ' . $form->validated()['title']); // want: command-injection
    }
}

$job = filter_input_array(INPUT_GET, ['copies' => FILTER_VALIDATE_INT, 'title' => FILTER_UNSAFE_RAW]);
exec("lp -n {$job['copies']}");
exec("lp -t {$job['title']}"); // want: command-injection

$queues = ['office' => true, 'lab' => true];
if (!empty($queues[$_GET['queue']])) {
    exec('lp -d ' . $_GET['queue']);
}
