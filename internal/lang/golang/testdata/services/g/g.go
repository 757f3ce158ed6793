package g

import (
	"context"
	"database/sql"
	"os"

	pb "example.com/proto/notes"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

type server struct {
	pb.UnimplementedNotesServer
	db *sql.DB
}

func (s *server) Find(ctx context.Context, in *pb.FindRequest) (*pb.FindReply, error) {
	_, err := s.db.QueryContext(ctx, "select * from n where t='"+in.GetTitle()+"'") // want: sql-injection
	if err != nil {
		return nil, status.Errorf(codes.Internal, "query: %v", err) // want: error-exposure
	}
	s.db.ExecContext(ctx, "insert into u(name,password) values($1,$2)", in.Name, in.GetPassword()) // want: plain-password
	return nil, nil
}
func (s *server) Upload(stream pb.Notes_UploadServer) error {
	req, _ := stream.Recv()
	os.WriteFile("/data/"+req.GetName(), req.Chunk, 0644) // want: path-traversal
	return nil
}
func (s *server) Tail(in *pb.TailRequest, stream pb.Notes_TailServer) error {
	os.Open(in.Path) // want: path-traversal
	return nil
}
