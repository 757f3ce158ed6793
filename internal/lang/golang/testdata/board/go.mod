module example.com/board
