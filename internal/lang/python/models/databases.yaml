# SQL drivers, ORMs and document stores. dbapi.* stands for any driver that follows PEP 249.
language: python
words:
  document-queries: 'mongo|collection|\bto list\b|\b(find|insert|update) one\b'
  # Where users make or change their own accounts.
  self-service: 'regist|sign ?up|profile'
models:
  - call:
      - "{sqlite3,sqlite3.dbapi2,aiosqlite,psycopg2,psycopg,pg8000,pymysql,MySQLdb,mysql.connector,mariadb,aiomysql,aiopg,pyodbc,pypyodbc,pymssql,cx_Oracle,oracledb,duckdb,snowflake.connector,trino.dbapi,ibm_db_dbi}.{connect,Connection}"
      - "psycopg.{,Async}Connection.connect"
      - "psycopg2.pool.{Simple,Threaded}ConnectionPool.getconn"
      - "psycopg_pool.{,Async}ConnectionPool.connection"
      - "{aiomysql,aiopg}.create_pool().acquire"
      - "mysql.connector.pooling.MySQLConnectionPool.get_connection"
      - "flaskext.mysql.MySQL.{connect,get_db}"
      - sqlalchemy.Engine.raw_connection
    clean: true
    returns: dbapi.Connection
  - {value: [django.db.connection, "django.db.connections.*", flask_mysqldb.MySQL.connection], returns: dbapi.Connection}
  - {type: ["{sqlite3,aiosqlite,psycopg,pymysql,pyodbc}.{Connection,Cursor}", "psycopg2.extensions.{connection,cursor}", "pymysql.connections.Connection", dbapi.Connection], extends: [dbapi.Cursor]}
  - {call: ["dbapi.Cursor.cursor"], returns: dbapi.Cursor}
  - {call: "dbapi.Cursor.{execute,executemany,executescript,execute_fetchall,query,copy_expert,callproc}", sink: sql, at: ["arg0|sql", "query=", "operation="], shallow: true, returns: dbapi.Cursor}
  - {call: ["dbapi.Cursor.{execute,executemany}", "sqlalchemy.Session.execute", "*.{execute,executemany}"], sink: storage, at: [arg0, arg1], when: {arg0: '/^\s*(insert|replace|update)\b/'}}
  - {call: ["{dbapi.Cursor,*}.{fetchone,fetchall,fetchmany}"], source: stored}
  - {named: "^(id|pk|count|total|amount|price|quantity|balance|is_.*|.*_(id|at|count|date))$", only: "[0-9]"}
  - {call: "*.{ilike,like,in_,notin_}", clean: true}
  - {call: "*.{execute,executemany,executescript,exec_driver_sql,execute_sql,execute_query,query,raw,fetch,fetchrow,fetchval,fetch_all,fetch_one,sql,get,select,run,exec,prepare,executesql,execute_rowcount,execute_lastrowid,run_query,raw_query,runQuery}", sink: sql, guess: sql-text, shallow: true}
  - {call: ["pandas.{read_sql,read_sql_query}", "duckdb.{sql,execute,query}", "records.Database.query", "cs50.SQL.execute", "cassandra.cluster.Cluster.connect().execute", "clickhouse_driver.Client.execute", "google.cloud.bigquery.Client.query", "pyspark.sql.SparkSession.sql", "peewee.{Sqlite,Postgresql,MySQL}Database.execute_sql", "peewee.{SQL,Model.raw}", "psycopg{,2}.sql.SQL", "tortoise.expressions.RawSQL", "web.database().query"], sink: sql, at: "arg0|sql", shallow: true}
  - {call: "psycopg2.extras.{execute_values,execute_batch}", sink: sql, at: "arg1|sql", shallow: true}
  - {call: ["psycopg{,2}.sql.{Identifier,Literal,Placeholder}", "psycopg2.extensions.{quote_ident,adapt}", "dbapi.Cursor.{mogrify,escape,literal,ops.quote_name}", "*.quote_name"], safe: [sql]}
  - {call: ["{pymysql,pymysql.converters,MySQLdb}.escape_string", dbapi.Cursor.escape_string], safe: [sql.quoted]}
  - {call: ["asyncpg.{connect,create_pool}", asyncpg.Connection.acquire, databases.Database], clean: true, returns: asyncpg.Connection}
  - {type: ["asyncpg.{Pool,pool.Pool}", databases.Database], extends: [asyncpg.Connection]}
  - {call: "asyncpg.Connection.{execute,executemany,fetch,fetchrow,fetchval,prepare,cursor,fetch_all,fetch_one,fetch_val}", sink: sql, at: "arg0|query", shallow: true, source: stored}

  # SQLAlchemy. Statements that it builds bind their values, so only text reaches a query.
  - {call: ["{sqlalchemy,sqlalchemy.sql,sqlalchemy.sql.expression,sqlmodel,flask_sqlalchemy.SQLAlchemy}.{text,literal_column}", sqlalchemy.DDL], sink: sql, at: "arg0|text", returns: sqlalchemy.Query}
  - {call: ["{sqlalchemy,sqlalchemy.sql,sqlalchemy.future,sqlmodel,flask_sqlalchemy.SQLAlchemy}.{select,insert,update,delete,and_,or_,desc,asc}", sqlalchemy.Session.query, "sqlalchemy.Table.{select,insert,update,delete}"], clean: true, returns: sqlalchemy.Query}
  - {call: ["{sqlalchemy,sqlmodel}.create_engine", sqlalchemy.ext.asyncio.create_async_engine], clean: true, returns: sqlalchemy.Engine}
  - {call: ["sqlalchemy.Engine.{connect,begin}", "sqlalchemy.orm.{sessionmaker(),scoped_session,scoped_session()}", "sqlalchemy.ext.asyncio.async_sessionmaker()"], clean: true, returns: sqlalchemy.Session}
  - {value: flask_sqlalchemy.SQLAlchemy.session, returns: sqlalchemy.Session}
  - {value: flask_sqlalchemy.SQLAlchemy.engine, returns: sqlalchemy.Engine}
  - {call: "sqlalchemy.{orm,ext.declarative}.declarative_base", alias: sqlalchemy.orm.DeclarativeBase}
  - {value: "{flask_sqlalchemy.SQLAlchemy.Model,sqlalchemy.orm.DeclarativeBase}.query", returns: sqlalchemy.Query}
  - {call: [flask_sqlalchemy.SQLAlchemy.Model, sqlalchemy.orm.DeclarativeBase, django.db.models.Model, mongoengine.Document], sink: fields, at: "keywords[keys]"}
  - {type: ["sqlalchemy.orm.{,session.}Session", "sqlalchemy.ext.asyncio.{AsyncSession,AsyncConnection}", sqlmodel.Session, sqlmodel.ext.asyncio.session.AsyncSession, "sqlalchemy{,.engine}.{Engine,Connection}"], extends: [sqlalchemy.Session], injected: true}
  - {call: "sqlalchemy.Session.{execute,exec,exec_driver_sql,scalar,scalars}", sink: sql, at: "arg0|statement", shallow: true, returns: sqlalchemy.Query}
  - {call: "sqlalchemy.Query.{filter,filter_by,where,having,order_by,group_by,join,outerjoin,options,limit,offset,distinct,params,bindparams,values,from_statement,scalars,mappings,with_entities,returning}", clean: true, returns: sqlalchemy.Query}
  - {call: "sqlalchemy.Query.{filter,where,having,from_statement}", sink: sql, shallow: true, when: {arg0: '/^[\w.( ]+(=|<|>| like | in )/'}}
  - {call: ["sqlalchemy.Query.{all,first,one,one_or_none,get,get_or_404,first_or_404,scalar,scalar_one,scalar_one_or_none,fetchone,fetchall,paginate}", sqlalchemy.Session.get, "flask_sqlalchemy.SQLAlchemy.{get_or_404,first_or_404}"], source: stored}
  - {call: "sqlalchemy.Query.update", sink: fields, at: "arg0[keys]"}
  - {call: "sqlalchemy.Session.{add,merge,add_all}", sink: storage}
  - {store: "{*,flask_sqlalchemy.SQLAlchemy.Model,django.db.models.Model}.{password,passwd,pwd}", sink: storage}
  - {store: "{*,flask_sqlalchemy.SQLAlchemy.Model,django.db.models.Model}.{is_admin,is_staff,is_superuser,admin,role}", sink: fields, near: self-service}
  - {call: [flask_sqlalchemy.SQLAlchemy.Model, sqlalchemy.orm.DeclarativeBase, django.db.models.Model, "django.db.models.QuerySet.{create,create_user}"], sink: fields, at: ["is_admin=", "is_staff=", "is_superuser=", "admin=", "role="], near: self-service}

  # The Django ORM
  - {value: ["django.db.models.Model.objects", "django.contrib.auth.{models.{User,Group,AbstractUser,AbstractBaseUser},get_user_model()}.objects", "*.objects"], returns: django.db.models.QuerySet}
  - {type: "django.db.models.{Manager,query.QuerySet}", extends: [django.db.models.QuerySet]}
  - {call: "django.db.models.QuerySet.{all,filter,exclude,order_by,values,values_list,annotate,select_related,prefetch_related,distinct,using,only,defer,raw,extra,get_queryset}", source: stored, returns: django.db.models.QuerySet}
  - {call: ["django.db.models.QuerySet.{get,aget,first,last,latest,earliest,get_or_create}", "django.shortcuts.{get_object_or_404,get_list_or_404}"], source: stored}
  - {call: "django.db.models.QuerySet.{count,exists,aggregate,delete,create_user,create_superuser}", clean: true}
  - {call: ["django.db.models.QuerySet.raw", "django.db.models.expressions.RawSQL"], sink: sql, at: ["arg0|raw_query", "sql="]}
  - {call: "django.db.models.{,expressions.}Func", sink: sql, at: ["template=", "function="]}
  - {call: django.db.models.QuerySet.extra, sink: sql, at: ["arg0|select", "where=", "tables=", "order_by="]}
  # Whoever names the lookups can test any column of any related row.
  - {call: "django.db.models.QuerySet.{filter,exclude,get}", sink: nosql, at: "keywords[keys]"}
  - {call: "django.db.models.QuerySet.{create,update}", sink: fields, at: "keywords[keys]"}
  - {call: "django.db.models.QuerySet.{create,update}", sink: storage, at: keywords}
  - {call: "django.db.models.QuerySet.{update_or_create,get_or_create}", sink: fields, at: "defaults=[keys]"}
  - {call: [django.db.models.Model, django.contrib.auth.models.User, mongoengine.Document], sink: storage, at: ["password=", "passwd=", "pwd="]}
  - {call: "peewee.Model.{create,insert}", sink: storage, at: keywords}
  # In a model's own methods, a text column holds what a row does.
  - {call: "django.db.models.{Char,Text,URL,JSON}Field", source: stored}

  # Document and graph stores
  - {call: ["pymongo.{MongoClient,AsyncMongoClient}", "motor.{motor_asyncio.AsyncIOMotorClient,motor_tornado.MotorClient}", flask_pymongo.PyMongo, "pymongo.Collection.{get_database,get_default_database,get_collection}"], clean: true, returns: pymongo.Collection}
  # A client's members are databases and theirs are collections, so one type serves all three.
  - {value: "pymongo.Collection.*", returns: pymongo.Collection}
  - {type: ["pymongo.{collection.Collection,database.Database}", "motor.motor_asyncio.AsyncIOMotor{Database,Collection}"], extends: [pymongo.Collection], injected: true}
  - {call: &mongo ["pymongo.Collection.{find,count,remove,update,aggregate,update_one,update_many,delete_one,delete_many}", "{pymongo.Collection,*}.{find_one,find_one_or_404,find_one_and_update,find_one_and_delete,find_one_and_replace,replace_one,count_documents}"], sink: nosql, shape: structure, at: "arg0|filter", source: stored}
  # A project's own repositories have these names too, but take no dictionary.
  - {call: "*.{update,delete}_{one,many}", sink: nosql, shape: structure, when: {arg0: "@builtins.dict"}}
  - {call: "*.find", sink: nosql, shape: structure, near: document-queries, flow: "self -> result"}
  - {call: ["mongoengine.Document.objects", "django.db.models.QuerySet.filter", "*.objects"], sink: nosql, shape: structure, at: "__raw__=", when: {__raw__: present}}
  - {call: ["pymongo.Collection.{find_one,count_documents,delete_one,delete_many,update_one,update_many}", "{pymongo.Collection,*}.find"], sink: nosql, at: "arg0|filter[$where]", when: {"arg0|filter": "@builtins.dict"}}
  - {call: *mongo, sink: regex, at: "arg0|filter[*][$regex]", when: {"arg0|filter[*]": "@builtins.dict"}}
  - {call: ["pymongo.Collection.{eval,where,map_reduce,command}", bson.code.Code], sink: nosql, shallow: true}
  - {call: "{pymongo.Collection,*}.{insert_one,insert_many}", sink: storage}
  - {call: "{pymongo.Collection,*}.insert_one", sink: fields, at: "arg0[keys]", near: accounts}
  - {call: "{pymongo.Collection,*}.{update_one,update_many,find_one_and_update}", sink: fields, at: "arg1[$set][keys]", when: {arg1: "@builtins.dict"}}
  - {call: ["bson.{,objectid.}ObjectId"], only: "[0-9a-f]"}
  - {call: ["neo4j.GraphDatabase.driver().{execute_query,session().run}", "py2neo.Graph.run", "redis.{,Strict}Redis.eval"], sink: nosql, shallow: true}
