module shop.example/v2

go 1.24
