<project><dependencies><dependency><groupId>com.alibaba</groupId><artifactId>fastjson</artifactId>
<version>1.2.47</version></dependency></dependencies></project>
