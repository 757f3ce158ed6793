<?xml version="1.0" encoding="UTF-8"?>
<mapper namespace="blog.PostMapper">
<sql id="sorting">order by ${sort}</sql>
<select id="page" resultType="blog.Post">select * from post <where><if test="tag != null">tag = #{tag}</if></where> <include refid="sorting"/></select>
<select id="one" resultType="blog.Post">select * from post where id = #{id}</select>
</mapper>
