<?php
namespace Shop\Jobs;

trait Runs
{
    private function start($command)
    {
        system($command); // want: command-injection
    }
}

class Export extends Task
{
    use Runs { start as launch; }

    private $command;

    public function __construct(string $format)
    {
        parent::__construct($format);
    }

    public function command()
    {
        $this->command = static::TOOL . $this->format;
        $this->LAUNCH($this->command);
    }

    protected static function label($text)
    {
        return $text;
    }
}

class Task
{
    const TOOL = 'convert ';

    public function __construct(protected string $format)
    {
    }

    public static function describe($text)
    {
        return static::label($text);
    }

    protected static function label($text)
    {
        return 'task';
    }
}

class Proxy
{
    public function __call($name, $arguments)
    {
        return $arguments[0];
    }

    public function __get($name)
    {
        return $_GET[$name];
    }

    public function __toString()
    {
        return $_COOKIE['label'];
    }
}

// A class may have the name of a built-in function.
class System
{
    public function exec($text)
    {
        return 'date';
    }
}

(new Export($_GET['format']))->command();
system(Export::describe($_GET['a'])); // want: command-injection
system(Task::describe($_GET['a']));
system((new System())->exec($_GET['a']));
$proxy = new Proxy();
system($proxy->anything($_GET['a'])); // want: command-injection
system($proxy?->tool); // want: command-injection
system("run $proxy"); // want: command-injection
system(call_user_func([Export::class, 'describe'], $_GET['a'])); // want: command-injection
$method = 'Describe';
system(Task::$method($_GET['a']));
$reader = new class ($_GET['a']) {
    public function __construct(public $text)
    {
    }
};
system($reader->text); // want: command-injection
call_user_func($_GET['action']); // want: unsafe-reflection
$_GET['action'](); // want: unsafe-reflection
