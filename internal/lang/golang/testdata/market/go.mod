module example.com/market
