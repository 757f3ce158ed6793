<?xml version="1.0" encoding="UTF-8"?>
<mapper namespace="shop.data.ItemMapper">
  <sql id="named">name LIKE '%${name}%'</sql>
  <select id="fromXml">SELECT * FROM items <where><include refid="named"/></where></select>
</mapper>
