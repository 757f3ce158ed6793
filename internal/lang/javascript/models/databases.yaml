# SQL drivers, query builders, object mappers and MongoDB. A query for one record may also find none.
language: javascript
words:
  own-records: '\b(?:users?|accounts?|profile)\b'
models:
  # A connection often arrives in a way that hides its type; the text then tells.
  - {call: "*.{query,execute,exec,run,all,get,each,prepare,raw,any,one,none,many,oneOrNone,manyOrNone,queryAsync,executeSql,executeQuery,sendNativeQuery,rawQuery,unsafe}", sink: sql, at: [arg0, "arg0[text]", "arg0[sql]"], guess: sql-text, shallow: true}

  - {call: ["{mysql,mysql2,mysql2.promise,promise-mysql,mariadb}.{createConnection,createPool}", "mysql.Connection.{promise,getConnection}"], returns: mysql.Connection}
  - {type: "{mysql,mysql2,mysql2.promise}.{Pool,PoolConnection}", extends: mysql.Connection}
  - {type: "{mysql2,mysql2.promise}.Connection", extends: mysql.Connection}
  - {call: mysql.Connection.getConnection, handler: arg0, types: [_, mysql.Connection], route: false}
  - {call: "mysql.Connection.{query,execute}", sink: sql, at: [arg0, "arg0[sql]"], shallow: true}
  - {call: "mysql.Connection.{query,execute}", new: list, source: stored, at: ["result[*][*][*]", "last.param1[*][*]"]}
  - {call: ["{mysql,mysql2,mysql2.promise,sqlstring,mysql.Connection,sequelize.Sequelize}.{escape,escapeId}", "{pg,pg.Pool}.{escapeLiteral,escapeIdentifier}", "pg-format.{literal,ident}", "*.{escapeId,escapeLiteral,escapeIdentifier}"], safe: [sql]}
  - {call: "*.escape", safe: [sql, html]}
  - {call: ["{mysql,mysql2,mysql2.promise,sqlstring,mysql.Connection}.format", pg-format], flow: "arg0 => result"}
  - {call: pg-format, intrinsic: concat, with: [arg0, arg1+], when: {arg0: '/^[^%]*%(?-i:s)[^%]*$/'}} # %s is not escaped

  - {call: ["pg.{Pool,Client}", pg.Pool.connect, "{neondatabase.serverless,vercel.postgres}.{Pool,createPool}"], returns: pg.Pool}
  - {type: "pg.{Client,PoolClient,ClientBase}", extends: pg.Pool}
  - {call: pg.Pool.connect, handler: arg0, types: [_, pg.Pool], route: false}
  - {call: pg.Pool.query, sink: sql, shallow: true}
  - {call: pg.Pool.query, sink: sql, at: "arg0[text]", shallow: true, when: {"arg0[keys]": text}}
  - {call: pg.Pool.query, new: record, source: stored, at: ["result[rows][*][*]", "last.param1[rows][*][*]"]}
  - {call: "pg-promise()().{query,any,one,none,many,oneOrNone,manyOrNone,result}", sink: sql, shallow: true}
  - {call: "{pg-promise()(),*}.{query,any,one,none,many,oneOrNone,manyOrNone}", sink: sql, at: arg1, when: {arg0: '/^[^$]*\$\d(:raw|\^)[^$]*$/'}} # the one value is not escaped
  - {call: ["pg-promise()().{query,any,many}", "*.manyOrNone"], new: list, source: stored, at: "result[*][*]"}
  - {call: ["pg-promise()().one", "*.oneOrNone"], new: record, returns: Row, source: stored, at: "result[*]", flow: "null => result"}
  # These tags bind what is interpolated.
  - call: ["{sql-template-strings,sql-template-tag,slonik.sql,drizzle-orm.sql,kysely.sql,vercel.postgres.sql,postgres(),prisma.client.Prisma.sql,sequelize.core.sql}", sql-template-strings.SQL, "*.{$queryRaw,$executeRaw}"]
    clean: true
  - {call: ["{drizzle-orm,kysely}.sql.raw", "postgres().unsafe", prisma.client.Prisma.raw, "*.{$queryRawUnsafe,$executeRawUnsafe}"], sink: sql}

  - {call: sqlite3.verbose, alias: sqlite3}
  - {call: [sqlite3.Database, sqlite3.cached.Database, sqlite.open, better-sqlite3, sqlite.DatabaseSync, "bun:sqlite.Database"], returns: sqlite3.Database}
  - {type: [sqlite.Database, better-sqlite3.Database], extends: sqlite3.Database}
  - {call: "sqlite3.Database.{run,get,all,each,exec,prepare,query}", sink: sql}
  - {call: "sqlite3.Database.{get,each}", new: record, returns: Row, source: stored, at: ["result[*]", "last.param1[*]"], flow: ["null => result", "null => last.param1"]}
  - {call: sqlite3.Database.all, new: list, source: stored, at: ["result[*][*]", "last.param1[*][*]"]}
  - {call: sqlite3.Database.prepare, returns: sqlite3.Statement}
  - {call: sqlite3.Statement.get, new: record, returns: Row, source: stored, at: "result[*]", flow: "null => result"}
  - {call: sqlite3.Statement.all, new: list, source: stored, at: "result[*][*]"}
  - {call: ["mssql.{query,batch}", "mssql.Request().{query,batch}", "oracledb.getConnection().execute", tedious.Request, "cassandra-driver.Client().execute"], sink: sql, shallow: true}
  - {call: ["mysql.Connection.{query,execute}", pg.Pool.query, "sqlite3.Database.{run,get,all,each,exec}"], source: error, at: last.param0}
  - call: ["mysql.Connection.{query,execute}", pg.Pool.query, sqlite3.Database.run]
    sink: storage
    at: args
    when: {arg0: &writes '/^\s*(insert|update)\b/'}
  - {call: sqlite3.Database.prepare, returns: sqlite3.Write, when: {arg0: *writes}}
  - {type: sqlite3.Write, extends: sqlite3.Statement}
  - {call: sqlite3.Write.run, sink: storage, at: args}
  # MySQL makes a column of each key of the object.
  - {call: &assigning "{*,mysql.Connection}.query", sink: fields, at: "arg1[keys]", when: {arg0: &assigns '/^\s*(insert|update|replace)\b.* set \?/'}, unless: {arg1: "@Array"}}
  - {call: *assigning, sink: fields, at: "arg1[0][keys]", when: {arg0: *assigns, arg1: "@Array"}}
  - {call: "*.{query,execute,run}", sink: storage, at: args, when: {arg0: '/^\s*(insert into|update \S+ set)\b/'}}

  # One record that a mapper has read
  - {call: "*.{findOne,findById,findByPk,findOneBy,findUnique,findFirst}", new: record, returns: Row, source: stored, at: "result[*]", flow: "null => result"}
  - {call: "*.{create,bulkCreate}", sink: fields, at: "arg0[keys]", when: {"arg1[fields]": absent}}
  - {call: "*.update", sink: fields, at: "arg0[keys]", when: {"arg1[where]": present, "arg1[fields]": absent}}
  - {call: "*.{findAll,findMany}", new: list, source: stored, at: "result[*][*]"}
  - {call: "{*,sequelize.Model}.findAndCountAll", new: record, source: stored, at: "result[rows][*][*]"}
  - {call: "Row.{exec,lean,populate,select,sort,save,reload,toObject,toJSON}", flow: "self => result"}
  - {call: "Row.{set,update,updateOne,overwrite}", sink: fields, at: "arg0[keys]", when: {arg1: absent}}
  - {store: "Row.*", sink: fields, at: key}
  - {call: [Object.assign, "lodash.{assign,extend,merge}"], sink: fields, at: "arg1+[keys]", when: {arg0: "@Row"}}
  - {call: [Object.assign, "lodash.{assign,extend,merge}"], sink: fields, at: "arg1+[keys]", when: {"arg0[keys]": uncertain}, near: own-records}
  - {value: express.Request.user, returns: Row, source: stored}
  # With no hook that could hash it, a password is saved as it came.
  - {call: "*.{create,update}", sink: storage, at: "arg0[password]", when: {"arg0[keys]": password, unhooked: &model '/^(?-i:[A-Z][a-z]+)(model)?$|model$|^user$/'}}
  - {call: "*.{save,insert,upsert}", sink: storage, at: "arg0[password]", when: {"arg0[keys]": password, unhooked: "/repo|manager/"}}
  - {call: ["sequelize.Model.{create,update,upsert}", mongoose.Model.create, Row.update], sink: storage, at: "arg0[password]", when: {"arg0[keys]": password, unhooked: present}}
  - {call: "typeorm.Repository.{save,insert,update,upsert}", sink: storage, at: "last[password]", when: {"last[keys]": password, unhooked: present}}
  - {call: "{*,sequelize.Model}.findOrCreate", sink: storage, at: "arg0[defaults][password]", when: {"arg0[defaults][keys]": password, unhooked: *model}}
  - {call: &updates "{*,mongodb.Collection}.{updateOne,findOneAndUpdate,findByIdAndUpdate}", sink: storage, at: "arg1[password]", when: {"arg1[keys]": password, unhooked: present}}
  - {call: *updates, sink: storage, at: "arg1[$set][password]", when: {"arg1[$set][keys]": password, unhooked: present}}
  - {call: "{*,Row,typeorm.Repository,sequelize.Model}.save", sink: storage, at: "self[password]", when: {"self[keys]": password, unhooked: present}}

  # Sequelize
  - {call: [sequelize, sequelize.Sequelize, sequelize-typescript.Sequelize], returns: sequelize.Sequelize}
  - {call: sequelize.Sequelize.query, sink: sql, at: [arg0, "arg0[query]"], shallow: true}
  - {call: sequelize.Sequelize.query, new: record, source: stored, at: "result[*]", when: {"arg1[plain]": true}}
  - {call: sequelize.Sequelize.query, new: list, source: stored, at: "result[*][*]", when: {"arg1[plain]": absent, "arg1[type]": present}}
  - {call: sequelize.Sequelize.query, new: list, source: stored, at: "result[*][*][*]", when: {"arg1[plain]": absent, "arg1[type]": absent}}
  - {value: "*.sequelize", returns: sequelize.Sequelize}
  - {call: ["{sequelize,sequelize.Sequelize}.literal", "*.literal"], sink: sql}
  - {param: queryInterface, returns: sequelize.QueryInterface}
  - {value: "sequelize.{QueryInterface,Model}.sequelize", returns: sequelize.Sequelize}
  - {call: sequelize.Sequelize.define, returns: sequelize.Model}
  - {type: sequelize-typescript.Model, extends: sequelize.Model}
  - {call: "sequelize.Model.{findOne,findByPk}", new: record, returns: Row, source: stored, at: "result[*]", flow: "null => result"}
  - {call: sequelize.Model.findAll, new: list, source: stored, at: "result[*][*]"}
  - {call: "sequelize.Model.{create,update,build,upsert}", sink: fields, at: "arg0[keys]", when: {"arg1[fields]": absent}}
  - {call: [sequelize.Model.build, typeorm.Repository.create], intrinsic: copy, with: last}

  # Knex and TypeORM
  - {param: knex, returns: knex.Knex}
  - {call: [knex, knex.knex], returns: knex.Knex}
  - {call: [knex.Knex.raw, "*.{whereRaw,orWhereRaw,andWhereRaw,havingRaw,orHavingRaw,orderByRaw,groupByRaw,joinRaw,fromRaw}"], sink: sql, shallow: true}
  - {call: ["knex.Knex.{<call>,select,from,table}"], new: list, returns: knex.Query, source: stored, at: "result[*][*]"}
  - {call: "knex.Query.{select,from,distinct,{and,or}Where{,In,Not,Null,Like},where{,In,Not,Null,NotNull,Like,ILike,Between},{left,inner}Join,join,orderBy,groupBy,limit,offset}", flow: "self => result"}
  - {call: "knex.Query.{where,orWhere,andWhere,having,orHaving,orderBy,groupBy,join,from}Raw", sink: sql, shallow: true, flow: "self => result"}
  - {call: knex.Query.first, new: record, returns: Row, source: stored, at: "result[*]", flow: "null => result"}
  - {call: "knex.{Knex,Query}.{insert,update}", sink: fields, at: "arg0[keys]"}
  - {call: "knex.{Knex,Query}.{insert,update}", sink: storage, at: "arg0[password]", when: {"arg0[keys]": password}}
  - {call: ["typeorm.{DataSource,createConnection,getConnection,getManager,getRepository}", "typeorm.Repository.{getRepository,createQueryRunner}"], returns: typeorm.Repository}
  - {type: "typeorm.{DataSource,Connection,EntityManager,QueryRunner,BaseEntity,TreeRepository}", extends: typeorm.Repository}
  - {value: typeorm.Repository.manager, returns: typeorm.Repository}
  - {call: typeorm.Repository.query, sink: sql}
  - {call: typeorm.Raw, sink: sql, at: [arg0, arg0.result], shallow: true}
  - {call: "typeorm.{Brackets,NotBrackets}", handler: arg0, types: [typeorm.SelectQueryBuilder], route: false}
  - {call: "mikro-orm.{core,postgresql,mysql,sqlite,knex}.EntityManager{,.getConnection()}.execute", sink: sql}
  - {call: "typeorm.Repository.{save,insert,create,update,merge}", sink: fields, at: "last[keys]"}
  - {call: "typeorm.Repository.{findOne,findOneBy,findOneOrFail}", new: record, returns: Row, source: stored, at: "result[*]", flow: "null => result"}
  - {call: "typeorm.Repository.{find,findBy,query}", new: list, source: stored, at: "result[*][*]"}
  - {call: "typeorm.Repository.{find,findOne,findOneOrFail,findAndCount,count}", sink: sql, at: "arg0[where]", shallow: true, when: {"arg0[where]": "/=| like /"}}
  - {call: "typeorm.SelectQueryBuilder.{getMany,getRawMany}", new: list, source: stored, at: "result[*][*]"}
  - {call: "typeorm.SelectQueryBuilder.{getOne,getOneOrFail,getRawOne}", new: record, returns: Row, source: stored, at: "result[*]", flow: "null => result"}
  - {call: "{typeorm.Repository,*}.createQueryBuilder", returns: typeorm.SelectQueryBuilder, clean: true}
  - {call: "typeorm.SelectQueryBuilder.{where,andWhere,orWhere,having,andHaving,orHaving,orderBy,addOrderBy,groupBy,addGroupBy,select,addSelect}", sink: sql, shallow: true, returns: typeorm.SelectQueryBuilder}
  - {call: "typeorm.SelectQueryBuilder.{{left,inner}Join{,AndSelect},from,update,delete,set,skip,take,limit,offset,setParameter,setParameters,distinct}", clean: true, returns: typeorm.SelectQueryBuilder}

  # Prisma
  - {call: prisma.client.PrismaClient, returns: prisma.client.PrismaClient}
  - {call: "prisma.client.PrismaClient.{$queryRawUnsafe,$executeRawUnsafe}", sink: sql}
  - {value: "prisma.client.PrismaClient.*", returns: prisma.Model}
  - {call: "prisma.Model.find{Unique,First}{,OrThrow}", new: record, returns: Row, source: stored, at: "result[*]", flow: "null => result"}
  - {call: prisma.Model.findMany, new: list, source: stored, at: "result[*][*]"}
  - {call: "prisma.Model.{create,update,upsert,delete,count,updateMany,deleteMany}", clean: true}
  - {call: "prisma.Model.{create,update,updateMany}", sink: fields, at: "arg0[data][keys]"}
  - {call: "prisma.Model.{create,update}", sink: storage, at: "arg0[data][password]", when: {"arg0[data][keys]": password}}

  # MongoDB and Mongoose
  - {call: "*.{collection,getCollection}", returns: mongodb.Collection, clean: true}
  - {call: ["mongoose.{model,connection.model}", "mongoose.createConnection().model"], returns: mongoose.Model, clean: true}
  - {call: mongoose.Schema, new: record, returns: mongoose.Schema, flow: "null => result[statics][<none>]"}
  - {call: mongoose.model, intrinsic: merge, with: [result, "arg1[statics]"], returns: mongoose.Model, when: {arg1: "@mongoose.Schema"}}
  - {call: mongoose.Model.<call>, intrinsic: merge, with: [result, arg0]}
  - {value: "mongoose.models.*", returns: mongoose.Model}
  - {decorator: nestjs.mongoose.InjectModel, returns: mongoose.Model}
  - {call: [nedb, nedb-promises.create, marsdb.Collection], returns: mongodb.Collection}
  - {type: mongoose.Model, extends: mongodb.Collection}
  - call: &filtered "mongodb.Collection.{find,findOne,findOneAnd{Update,Delete,Remove,Replace},findAndModify,update,updateOne,updateMany,replaceOne,remove,deleteOne,deleteMany,count,countDocuments,exists}"
    sink: nosql
    shape: structure
    shallow: true # what stands under an operator such as $eq or $in is only a value
    at: &filterValues [arg0, "arg0[*]", "arg0[$or][*][*]", "arg0[$and][*][*]"]
  - {call: *filtered, sink: nosql, at: "arg0[$where]"}
  - {call: mongodb.Collection.aggregate, sink: nosql, shape: structure, shallow: true, at: "arg0[*][$match][*]"}
  - {call: mongodb.Collection.distinct, sink: nosql, shape: structure, shallow: true, at: [arg1, "arg1[*]"]}
  - {call: *filtered, sink: regex, at: "arg0[*][$regex]", when: {"arg0[*][keys]": $regex}}
  - {call: "*.{findOne,findOneAndUpdate,findOneAndDelete,updateOne,deleteOne,countDocuments}", sink: nosql, shape: structure, shallow: true, at: *filterValues, when: {"arg0[where]": absent}}
  - {call: "*.find", sink: nosql, shape: structure, shallow: true, at: "arg0[*]", when: {"arg0[where]": absent}}
  - {call: "*.{find,findOne,update,count}", sink: nosql, at: "arg0[$where]", when: {"arg0[keys]": $where}}
  - {call: ["{mongoose.Model,Array,*}.$where", mongodb.Collection.mapReduce], sink: nosql}
  - {call: "mongodb.Collection.{findOne,findById,findOneAndUpdate,findByIdAndUpdate}", new: record, returns: Row, source: stored, at: ["result[*]", "last.param1[*]"], flow: ["null => result", "null => last.param1"]}
  - {call: mongodb.Collection.find, new: list, source: stored, at: ["result[*][*]", "last.param1[*][*]"]}
  - {call: "Array.{toArray,exec}", flow: ["self => result", "self => arg0.param1"]}
  - {call: "Array.{lean,limit,skip,populate,select,project}", flow: "self => result"}
  - {call: [mongoose.Model.<call>, mongoose.Model.create, "mongodb.Collection.{insert,insertOne}"], sink: fields, at: "arg0[keys]"}
  - {call: "mongodb.Collection.{findByIdAndUpdate,findOneAndUpdate,update,updateOne,updateMany}", sink: fields, at: ["arg1[keys]", "arg1[$set][keys]"]}
  - {call: "mongodb.Collection.{insert,insertOne}", sink: storage}
  - {call: ["{mongodb,bson,mongoose.Types}.{ObjectId,ObjectID}"], only: "[0-9a-f]"}
  - {call: ["{mongodb,bson,mongoose.Types}.ObjectId.isValid", mongoose.isValidObjectId], guard: {value: arg0, only: "[0-9a-f]"}}
  - {call: [mongo-sanitize, express-mongo-sanitize.sanitize, mongoose.sanitizeFilter], only: "(?s)."}
  - {call: "*.run", sink: nosql, shallow: true, when: {arg0: '/^\s*(optional match|match|merge|create) ?\(/'}} # Cypher

  # The database, not a user, fills these columns.
  - {named: "^(_?id|.*_id|(?-i:.*[a-z]Id)|(created|updated|deleted)_?at|count|total|price|quantity|amount)$", only: "[0-9]"}
