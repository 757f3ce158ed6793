package rpc

import (
	"context"
	"crypto/tls"
	"database/sql"
	"io"
	"os"

	pb "example.com/market/gen/stock"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/status"
)

type server struct {
	pb.UnimplementedStockServer
	db *sql.DB
}

func (s *server) Find(ctx context.Context, in *pb.FindRequest) (*pb.FindReply, error) {
	_, err := s.db.QueryContext(ctx, "SELECT * FROM stock WHERE sku = '"+in.GetFilter().GetSku()+"'") // want: sql-injection
	if err != nil {
		return nil, status.Errorf(codes.Internal, "query failed: %v", err) // want: error-exposure
	}
	return &pb.FindReply{}, nil
}

func (s *server) Upload(stream pb.Stock_UploadServer) error {
	for {
		chunk, err := stream.Recv()
		if err == io.EOF {
			return nil
		}
		os.WriteFile("/data/"+chunk.Name, chunk.Data, 0o600) // want: path-traversal
	}
}

func creds(skip bool) credentials.TransportCredentials {
	credentials.NewTLS(&tls.Config{InsecureSkipVerify: skip})
	return credentials.NewTLS(&tls.Config{InsecureSkipVerify: true}) // want: tls-verification-off
}
