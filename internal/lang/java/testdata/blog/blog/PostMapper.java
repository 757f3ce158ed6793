package blog;
import org.apache.ibatis.annotations.*;
@Mapper public interface PostMapper {
    java.util.List<Post> page(@Param("tag") String tag, @Param("sort") String sort); // want: sql-injection
    Post one(long id);
}
