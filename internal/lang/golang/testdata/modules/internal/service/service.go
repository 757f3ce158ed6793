package service

import (
	"context"

	"shop.example/v2/api"
)

type finder interface {
	ByName(ctx context.Context, name string) error
	ByID(ctx context.Context, id any) error
}

type Server struct {
	pb.UnimplementedGoodsServer
	Goods finder
}

func (s *Server) Find(ctx context.Context, in *pb.Lookup) (*pb.Reply, error) {
	if in.Id != 0 {
		return &pb.Reply{}, s.Goods.ByID(ctx, in.Id)
	}
	return &pb.Reply{}, s.Goods.ByName(ctx, in.Name)
}
