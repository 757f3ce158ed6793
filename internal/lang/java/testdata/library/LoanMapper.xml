<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "http://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="library.batis.LoanMapper">
  <select id="search">select * from loan <where><if test="reader != null">reader = #{reader}</if></where> <include refid="order"/></select>
  <sql id="order">order by ${orderBy}</sql>
  <select id="byNames">select * from loan where reader in <foreach collection="names" item="n" open="(" close=")" separator=",">'${n}'</foreach></select>
  <select id="byMap">select * from loan where reader like '%${reader}%'</select>
  <select id="bound">select * from loan where reader = #{reader}</select>
  <select id="page">select * from loan limit ${size}</select>
  <select id="legacy">select * from loan where reader = '${value}'</select>
</mapper>
