<?php
use App\OrderController;
use App\RefundController;
use Illuminate\Support\Facades\Route;

Route::middleware(['auth'])->prefix('orders')->group(function () {
    Route::get('/', [OrderController::class, 'index']);
    Route::group(['middleware' => 'verified'], function () {
        Route::put('/{id}', [OrderController::class, 'update']);
    });
});
Route::delete('/orders/{id}', [OrderController::class, 'destroy']); // want: missing-authentication
Route::post('/orders/{id}/refund', [RefundController::class, 'store']);
Route::post('/newsletter', [OrderController::class, 'newsletter']);
