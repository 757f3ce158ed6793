package blog;
@lombok.Data public class Post { Long id; String title; java.util.List<Remark> comments; }
