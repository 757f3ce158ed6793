# SQL, NoSQL and directories.
language: java
models:
  - {call: ["java.sql.DriverManager.getConnection", "javax.sql.DataSource.getConnection", "com.zaxxer.hikari.HikariDataSource.getConnection"], returns: java.sql.Connection, clean: true}
  - {call: [java.sql.DriverManager.getConnection, "org.springframework.jdbc.datasource.DriverManagerDataSource{,.setUrl}", "com.zaxxer.hikari.Hikari{Config,DataSource}.setJdbcUrl"], sink: url}
  - {type: "java.sql.{PreparedStatement,CallableStatement}", extends: java.sql.Statement}
  - {call: java.sql.Connection.createStatement, returns: java.sql.Statement, clean: true}
  - {call: "*.createStatement", returns: java.sql.Statement, clean: true}
  - {call: "javax.sql.{RowSet,rowset.JdbcRowSet,rowset.CachedRowSet}.setCommand", sink: sql}
  - {call: "java.sql.Connection.{prepareStatement,prepareCall}", sink: sql, new: record, returns: java.sql.PreparedStatement, flow: "arg0 => result[sql]"}
  - {call: "java.sql.Statement.{execute,executeQuery,executeUpdate,executeLargeUpdate,addBatch}", sink: sql}
  - {call: "java.sql.Statement.{executeQuery,getResultSet}", returns: java.sql.ResultSet, clean: true}
  - {call: "java.sql.Statement.{enquoteLiteral,enquoteNCharLiteral,enquoteIdentifier}", flow: "arg0 -> result", safe: [sql.bare]}
  - {call: "java.sql.Statement.{setString,setObject}", sink: storage, at: arg1, when: {"self[sql]": &writes '/^\s*(insert|update\s+\S+\s+set\s+([^?]*\?\s*,|[^?]*)*?\s*\w*(passw|pwd|pass\b))/'}}
  - {call: ["java.sql.Statement.{execute,executeUpdate,addBatch}", java.sql.Connection.prepareStatement, "org.springframework.jdbc.core.JdbcTemplate.{execute,update}"], sink: storage, when: {arg0: *writes}}
  - {type: org.springframework.jdbc.support.rowset.SqlRowSet, extends: java.sql.ResultSet}
  - {call: "java.sql.ResultSet.{getString,getNString,getObject}", source: stored}
  - {named: '^(get)?id$|_id$|(?-i:[a-z]Id)$|count$|created|updated|^(get)?(age|year|price|qty|quantity|amount|total|stock|score|rating)$', only: "[0-9]"}
  - call: "*.{execute,executeQuery,executeUpdate,prepareStatement,prepareCall,addBatch,createQuery,createNativeQuery,createSQLQuery,query,queryForList,queryForObject,queryForMap,update,rawQuery,execSQL}"
    sink: sql
    guess: sql-text

  - type: ["org.springframework.jdbc.core.{JdbcOperations,simple.SimpleJdbcTemplate}", "org.springframework.jdbc.core.namedparam.NamedParameterJdbc{Template,Operations}"]
    extends: org.springframework.jdbc.core.JdbcTemplate
  - {call: "org.springframework.jdbc.core.support.JdbcDaoSupport.getJdbcTemplate", returns: org.springframework.jdbc.core.JdbcTemplate}
  - {call: org.springframework.jdbc.core.JdbcTemplate.getDataSource, returns: javax.sql.DataSource}
  - {call: "org.springframework.jdbc.core.JdbcTemplate.{execute,update,batchUpdate,query,queryForObject,queryForList,queryForMap,queryForRowSet,queryForStream,queryForInt,queryForLong}", sink: sql}
  - {call: "org.springframework.jdbc.core.JdbcTemplate.{query,queryForObject,queryForList,queryForMap}", source: stored, unless: {arg1: &number "@java.lang.{Integer,Long,Double,Boolean}"}}
  - {call: org.springframework.jdbc.core.JdbcTemplate.queryForObject, when: {arg1: *number}, clean: true}
  - {call: org.springframework.jdbc.core.JdbcTemplate.query, flow: ["result -> arg1.param0", "result -> last.param0"]}
  - {call: org.springframework.jdbc.core.JdbcTemplate.batchUpdate, sink: sql, at: arg1+, shallow: true, guess: sql-text}
  - {call: org.springframework.jdbc.core.JdbcTemplate.update, sink: storage, at: arg1+, shallow: true, when: {arg0: *writes}}
  - call:
      - org.springframework.{jdbc.core.simple.JdbcClient,r2dbc.core.DatabaseClient}.sql
      - org.springframework.jdbc.core.PreparedStatementCreatorFactory
      - org.springframework.data.jpa.domain.JpaSort.unsafe
      - "{javax,jakarta}.persistence.EntityManager.{createQuery,createNativeQuery,createStoredProcedureQuery}"
      - org.hibernate.{Session,StatelessSession}.{createQuery,createSQLQuery,createNativeQuery,createSelectionQuery,createMutationQuery}
      - org.hibernate.criterion.Restrictions.sqlRestriction
      - org.springframework.orm.{hibernate3,hibernate4,hibernate5}.HibernateTemplate.{find,bulkUpdate}
      - org.jdbi.v3.core.Handle.{createQuery,createUpdate,createScript,execute,select,prepareBatch}
      - org.sql2o.{Connection,Sql2o}.createQuery
      - org.jooq.DSLContext.{fetch,fetchOne,execute,query,resultQuery}
      - org.jooq.impl.DSL.{sql,condition,field,table}
      - com.baomidou.mybatisplus.core.conditions.query.QueryWrapper.{apply,last,having,exists,notExists,setSql,groupBy,orderByAsc,orderByDesc}
      - com.github.pagehelper.PageHelper.orderBy
      - org.apache.ibatis.jdbc.SQL.{SELECT,FROM,WHERE,ORDER_BY,GROUP_BY,HAVING,SET}
      - android.database.sqlite.SQLiteDatabase.{rawQuery,execSQL}
      - com.datastax.{driver.core.Session,oss.driver.api.core.CqlSession}.{execute,prepare}
      - org.neo4j.driver.{Session,Transaction}.run
    sink: sql
    shallow: true
  - {call: "org.apache.commons.dbutils.QueryRunner.{query,update,insert,execute,batch}", sink: sql, at: [arg0, arg1], guess: sql-text}
  - {type: "com.baomidou.mybatisplus.core.conditions.{query.LambdaQuery,update.Update,update.LambdaUpdate}Wrapper", extends: com.baomidou.mybatisplus.core.conditions.query.QueryWrapper}
  - call:
      - com.baomidou.mybatisplus.core.conditions.query.QueryWrapper.{*,apply,last,having,exists,notExists,setSql,groupBy,orderByAsc,orderByDesc}
      - com.baomidou.mybatisplus.core.toolkit.Wrappers.{query,lambdaQuery,update,lambdaUpdate}
    returns: com.baomidou.mybatisplus.core.conditions.query.QueryWrapper
    clean: true
  - {call: com.github.pagehelper.PageHelper.startPage, sink: sql, at: arg2, shallow: true}
  - {type: "io.quarkus.hibernate.orm.panache.Panache{Entity,Repository,RepositoryBase}", extends: io.quarkus.hibernate.orm.panache.PanacheEntityBase}
  - {call: "io.quarkus.hibernate.orm.panache.PanacheEntityBase.{find,list,stream,count,update,delete}", sink: sql, shallow: true, when: {arg0: /./}}
  - {call: "io.quarkus.hibernate.orm.panache.PanacheEntityBase.{find,list,stream,findById,findAll,listAll}", source: stored}
  - {call: "org.jooq.impl.DSL.{name,quotedName,val,value,inline,param}", safe: [sql]}
  - {call: org.jooq.impl.DSL.using, returns: org.jooq.DSLContext}
  - call:
      - org.jooq.{DSLContext,impl.DSL}.{select,selectFrom,selectDistinct,selectCount,selectOne,update,delete,deleteFrom}
      - org.jooq.Query.{from,join,leftJoin,on,set,where,and,or,having,groupBy,orderBy,limit,offset}
    returns: org.jooq.Query
    clean: true
  - {type: "org.jooq.{SelectJoinStep,SelectWhereStep,SelectConditionStep}", extends: org.jooq.Query}
  # These take a condition object, which binds its values, or plain SQL, which has an operator in its text.
  - {call: "org.jooq.Query.{where,and,or,having,on}", sink: sql, shallow: true, when: {arg0: '/[=<>]|\s(like|in|between)\b/'}}
  - {call: "{javax,jakarta}.persistence.EntityManagerFactory.createEntityManager", returns: javax.persistence.EntityManager}
  - {call: "org.hibernate.SessionFactory.{openSession,getCurrentSession}", returns: org.hibernate.Session}
  - {call: "{javax,jakarta}.persistence.EntityManager.unwrap", when: {arg0: "@org.hibernate.Session"}, returns: org.hibernate.Session, clean: true}
  - {call: ["{javax,jakarta}.persistence.EntityManager.{createQuery,createNativeQuery,createNamedQuery}", "org.hibernate.Session.{createQuery,createSQLQuery,createNativeQuery}"], returns: javax.persistence.Query, clean: true}
  - {type: ["{javax,jakarta}.persistence.TypedQuery", jakarta.persistence.Query, "org.hibernate.{,query.}Query"], extends: javax.persistence.Query}
  - {call: "javax.persistence.Query.{setParameter,setString,setMaxResults,setFirstResult}", flow: "self => result"}
  - {call: ["javax.persistence.Query.{getResultList,getResultStream,getSingleResult,list,uniqueResult,uniqueResultOptional}", "{javax,jakarta}.persistence.EntityManager.find", "org.hibernate.Session.{get,find,load}"], source: stored}
  - {call: org.apache.ibatis.binding.MapperMethod.execute, sink: sql}
  - {call: org.apache.ibatis.binding.MapperMethod.execute, source: stored}
  - {call: org.apache.ibatis.binding.MapperMethod.savePassword, sink: storage, shallow: true}
  - {type: org.mybatis.spring.SqlSessionTemplate, extends: org.apache.ibatis.session.SqlSession}
  - {type: ["org.springframework.data.repository.{ListCrud,PagingAndSorting}Repository", "org.springframework.data.{jpa.repository.Jpa,mongodb.repository.Mongo}Repository"], extends: org.springframework.data.repository.CrudRepository}
  - {call: ["org.springframework.data.repository.query.RepositoryQuery.execute", "org.springframework.data.repository.CrudRepository.{findById,findAll,findAllById,findOne,getOne,getById,getReferenceById}"], source: stored}
  - {call: "org.springframework.data.repository.CrudRepository.{save,saveAndFlush}", flow: "arg0 => result"}
  - call: &save ["org.springframework.data.repository.CrudRepository.{save,saveAndFlush}", "{javax,jakarta}.persistence.EntityManager.{persist,merge}", "org.hibernate.Session.{save,saveOrUpdate,persist}"]
    sink: storage
    at: "arg0[password]"
    near: passwords
  - {call: "*.setPassword", flow: "arg0 => self[password]"}
  # An object bound straight from the request lets its sender set the privileges in it, unless the handler does.
  - {call: *save, sink: fields, shallow: true, when: &grants {"arg0[<grants>]": /./, "arg0[arg0[<grants>]]": tainted}}
  - {call: *save, sink: fields, shallow: true, when: &limits {"arg0[<limits>]": /./, "arg0[arg0[<limits>]]": uncertain}}
  - {call: &copy ["org.springframework.beans.BeanUtils.copyProperties", "cn.hutool.core.bean.BeanUtil.copyProperties"], flow: "arg0 -> arg1", safe: [fields, storage]}
  - {call: *copy, sink: fields, shallow: true, when: *grants, unless: &ignored {arg2+: [unknown, "/role|admin|authorit|permission|balance/"]}}
  - {call: *copy, sink: fields, shallow: true, when: *limits, unless: *ignored}
  - {call: ["org.mapstruct.Mapper.map", "org.modelmapper.ModelMapper.map", "cn.hutool.core.bean.BeanUtil.{toBean,copyProperties}"], flow: "args -> result", safe: [fields]}
  - {call: "org.apache.commons.beanutils.{BeanUtils,PropertyUtils}.copyProperties", flow: "arg1 -> arg0", safe: [fields]}
  # What a key finds in a store is the store's data, not the key's.
  - call:
      - com.baomidou.mybatisplus.core.mapper.BaseMapper.{selectById,selectOne,selectList,selectPage,selectBatchIds}
      - com.baomidou.mybatisplus.extension.service.{IService,impl.ServiceImpl}.{getById,getOne,list,listByIds,page}
      - org.apache.ibatis.session.SqlSession.{selectOne,selectList}
      - org.springframework.data.mongodb.core.MongoTemplate.{find,findOne,findById,findAll}
      - com.mongodb.client.MongoCollection.find
    source: stored
  - {call: ["org.springframework.data.redis.core.{,String}RedisTemplate.{opsForValue,opsForHash}().get", "redis.clients.jedis.Jedis.{get,hget}"], clean: true}
  - {call: "org.springframework.data.repository.CrudRepository.{count,existsById}", clean: true}
  - {call: ["{javax,jakarta}.jms.MessageConsumer.{receive,receiveNoWait}", "{javax,jakarta}.jms.{Text,Object}Message.{getText,getObject}"], source: stored}
  - {call: ["{javax,jakarta}.jms.Message.getJMSMessageID", "{javax,jakarta}.jms.Session.create{Consumer,Producer,Browser}"], clean: true}
  - {type: "{javax,jakarta}.jms.{Text,Object,Map,Bytes}Message", extends: javax.jms.Message}

  - call:
      - org.bson.{Document,BsonDocument}.parse
      - com.mongodb.{BasicDBObject.parse,util.JSON.parse,client.model.Filters.where}
      - org.springframework.data.mongodb.core.{query.BasicQuery,MongoTemplate.executeCommand}
    sink: nosql
  - {call: ["{org.bson.Document,com.mongodb.BasicDBObject}{,.append,.put}"], sink: nosql, at: arg1, when: {arg0: $where}}
  - {call: "org.springframework.data.mongodb.core.query.Criteria.{where,and,is,ne,in}", returns: org.springframework.data.mongodb.core.query.Criteria}
  - {call: org.springframework.data.mongodb.core.query.Criteria.regex, sink: regex, shallow: true}
  - {call: com.mongodb.client.model.Filters.regex, sink: regex, at: arg1, shallow: true}

  - {type: ["javax.naming.directory.InitialDirContext", "javax.naming.ldap.{LdapContext,InitialLdapContext}"], extends: javax.naming.directory.DirContext}
  - {type: [javax.naming.InitialContext, javax.naming.directory.DirContext], extends: javax.naming.Context}
  - {call: javax.naming.directory.DirContext.search, sink: ldap, at: [arg0, arg1], shallow: true}
  - {call: ["javax.naming.Context.{lookup,lookupLink}", "javax.naming.InitialContext.doLookup", "org.springframework.jndi.JndiTemplate.lookup", "java.rmi.Naming.lookup", "javax.management.remote.JMXServiceURL"], sink: jndi}
  - {call: "org.springframework.ldap.core.{LdapTemplate,LdapOperations}.{search,searchForObject,authenticate}", sink: ldap, at: [arg0, arg1], shallow: true}
  - {call: "org.springframework.ldap.filter.HardcodedFilter", sink: ldap}
  - {call: "org.springframework.ldap.query.LdapQueryBuilder.{query,base,searchScope,attributes,countLimit,timeLimit,where,and,or,not,is,like,gte,lte,filter}", returns: org.springframework.ldap.query.LdapQueryBuilder, clean: true}
  - {call: org.springframework.ldap.query.LdapQueryBuilder.filter, sink: ldap}
  - {call: "com.unboundid.ldap.sdk.LDAPConnection.{search,searchForEntry}", sink: ldap, at: args, guess: ldap-text}
  - {call: "*.search", sink: ldap, at: arg1, guess: ldap-text}
  - call:
      - org.springframework.ldap.{support.LdapEncoder.filterEncode,support.LdapEncoder.nameEncode,filter.EqualsFilter,filter.LikeFilter}
      - javax.naming.ldap.Rdn.escapeValue
      - com.unboundid.ldap.sdk.Filter.{encodeValue,createEqualityFilter}
    safe: [ldap]
