<beans>
  <property name="password" value="w1nter-sun"/> <!-- want: hardcoded-secret -->
  <user name="ops" password="s3same"/> <!-- want: hardcoded-secret -->
  <password>m00nlight</password> <!-- want: hardcoded-secret -->
  <property name="password" value="${db.password}"/>
  <!--
  <user name="ops" password="s3same"/>
  -->
</beans>
