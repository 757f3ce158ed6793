<?php
namespace App;

class OrderController {
    public function index() {}
    public function update($id) {}
    public function destroy($id) {}
    public function newsletter() {}
}

class RefundController {
    public function __construct() { $this->middleware('auth'); }
    public function store($id) {}
}
