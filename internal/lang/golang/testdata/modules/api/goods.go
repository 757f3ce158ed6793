package pb

type UnimplementedGoodsServer struct{}

type Lookup struct {
	Name string
	Id   int64
}

type Reply struct{}
