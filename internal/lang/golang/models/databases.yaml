# SQL drivers, query builders and MongoDB.
language: go
models:
  # A pool, a connection and a transaction are alike.
  - {call: ["database/sql.{Open,OpenDB}", "database/sql.DB.{Begin,BeginTx,Conn}"], returns: database/sql.DB, clean: true}
  - {type: "database/sql.{Tx,Conn}", extends: database/sql.DB}
  - {type: [database/sql.DB, gorm.io/gorm.DB], injected: true}
  - {call: "database/sql.DB.{Query,QueryRow,Exec,Prepare}", sink: sql}
  - {call: ["database/sql.DB.{Query,QueryRow,Exec,Prepare}Context", "*.{Query,QueryRow,Exec,Prepare}Context"], sink: sql, at: arg1}
  - {call: ["database/sql.{DB,Stmt}.{Query,QueryRow}{,Context}", "*.{Query,QueryRow}Context"], returns: database/sql.Rows, clean: true}
  - {call: "database/sql.{DB,Stmt}.Exec{,Context}", returns: database/sql.Result, clean: true}
  - {call: "database/sql.DB.Prepare{,Context}", returns: database/sql.Stmt, flow: "last => result[statement]"}
  - {call: "database/sql.DB.{Exec,Query,QueryRow}", sink: storage, at: args, shallow: true, when: {arg0: &saves '/^\s*(insert|replace|update)\b[^(]*(\([^)]*|set\b.*)(passw|pwd|\bpass\b)|^\s*insert into \S+ values/'}}
  - {call: "database/sql.DB.{Exec,QueryRow}Context", sink: storage, at: arg1+, shallow: true, when: {arg1: *saves}}
  - {call: "database/sql.Stmt.{Exec,QueryRow}{,Context}", sink: storage, at: args, shallow: true, when: {"self[statement]": *saves}}
  - {type: database/sql.Row, extends: database/sql.Rows}
  - {call: "database/sql.Rows.{Scan,StructScan,MapScan}", source: stored, at: args}
  - {call: "database/sql.Rows.{Scan,StructScan,MapScan,Err}", source: error}
  - {call: "database/sql.Rows.{Next,Close}", clean: true}
  - {value: ["database/sql.{DB,Rows,Result,Stmt}.<1>", github.com/jackc/pgx.Conn.<1>, go.mongodb.org/mongo-driver/mongo.Cursor.<1>], alias: database/sql.error}
  - {value: database/sql.error, source: error}
  - {call: "database/sql.DB.{Ping,PingContext,Commit}", source: error}
  - {named: '^id$|[a-z]ID$|_id$|count|created|updated', only: "[0-9]"}
  # Behind a project's own interface, or of a type that is out of view.
  - {call: "*.{Query,QueryRow,Queryx,QueryRowx,Exec,MustExec,Prepare,Raw,RawQuery,NewRaw,NewQuery,SQL,Select,Get}", sink: sql, guess: sql-text, at: [arg0, arg1], parameters: none}
  - {call: ["github.com/lib/pq.{QuoteIdentifier,QuoteLiteral}", "github.com/jackc/pgx.Identifier.Sanitize"], safe: [sql.bare]}

  - {call: ["github.com/jmoiron/sqlx.{Open,MustOpen,Connect,ConnectContext,MustConnect,NewDb}", "github.com/jmoiron/sqlx.DB.{Beginx,BeginTxx,MustBegin,Connx,Unsafe}"], returns: github.com/jmoiron/sqlx.DB, clean: true}
  - {type: github.com/jmoiron/sqlx.DB, extends: database/sql.DB}
  - {type: "github.com/jmoiron/sqlx.{Tx,Conn,Ext,ExtContext}", extends: github.com/jmoiron/sqlx.DB}
  - {call: "github.com/jmoiron/sqlx.DB.{Queryx,QueryRowx,MustExec,NamedExec,NamedQuery,Preparex,PrepareNamed}", sink: sql, returns: database/sql.Rows}
  - {call: "github.com/jmoiron/sqlx.DB.{Queryx,QueryRowx,MustExec,NamedExec,NamedQuery,Preparex,PrepareNamed}Context", sink: sql, at: arg1, returns: database/sql.Rows}
  - {call: "github.com/jmoiron/sqlx.DB.{Get,Select}", sink: sql, at: arg1}
  - {call: "github.com/jmoiron/sqlx.DB.{Get,Select}", source: stored, at: arg0}
  - {call: "github.com/jmoiron/sqlx.{DB.GetContext,DB.SelectContext,Get,Select}", sink: sql, at: arg2}
  - {call: "github.com/jmoiron/sqlx.{DB.GetContext,DB.SelectContext,Get,Select}", source: stored, at: arg1}
  - {call: "github.com/jmoiron/sqlx.{GetContext,SelectContext}", sink: sql, at: arg3}
  - {call: "github.com/jmoiron/sqlx.DB.{Get,Select}{,Context}", source: error}
  - {call: github.com/jmoiron/sqlx.DB.MustExec, sink: storage, at: arg1+, shallow: true, when: {arg0: *saves}}
  - {call: "github.com/jmoiron/sqlx.DB.NamedExec{,Context}", sink: storage, at: ["last[Password]", "last[password]"], shallow: true, when: {args: /:passw/}, unless-near: hashing}
  - {call: ["github.com/jmoiron/sqlx.{In,Named,DB.Rebind}", "*.Rebind"], flow: "arg0 => result"}

  - {call: ["github.com/jackc/pgx.{Connect,ConnectConfig,Conn.Begin,Conn.BeginTx,Conn.Acquire}", "github.com/jackc/pgx/pgxpool.{New,NewWithConfig,Connect,ConnectConfig}"], returns: github.com/jackc/pgx.Conn, clean: true}
  - {type: [github.com/jackc/pgx.Tx, "github.com/jackc/pgx/pgxpool.{Pool,Conn,Tx}"], extends: github.com/jackc/pgx.Conn}
  - {call: "github.com/jackc/pgx.Conn.{Query,QueryRow,Exec}", sink: sql, at: arg1, returns: database/sql.Rows}
  - {call: "github.com/jackc/pgx.Conn.{Exec,QueryRow}", sink: storage, at: arg1+, shallow: true, when: {arg1: *saves}}
  - {call: [github.com/jackc/pgx.Conn.Prepare], sink: sql, at: arg2}
  - {call: [github.com/jackc/pgx.Batch.Queue, github.com/gocql/gocql.Session.Query], sink: sql}
  - {call: "github.com/georgysavva/scany/{pgx,sql}scan.{Get,Select}", sink: sql, at: arg3}

  - {call: ["{gorm.io,github.com/jinzhu}/gorm.Open", gorm.io/gorm.G], returns: gorm.io/gorm.DB, clean: true}
  - {type: github.com/jinzhu/gorm.DB, extends: gorm.io/gorm.DB}
  - call: gorm.io/gorm.DB.{Model,Table,Where,Or,Not,Select,Omit,Order,Group,Having,Joins,InnerJoins,Preload,Distinct,Limit,Offset,Scopes,Unscoped,Debug,Session,WithContext,Clauses,Begin,Raw,Exec,First,Last,Take,Find,Scan,Pluck,Count,Create,Save,Update,Updates,UpdateColumn,UpdateColumns,Delete,FirstOrCreate,Attrs,Assign}
    new: record
    returns: gorm.io/gorm.DB
  - {call: "gorm.io/gorm.DB.{Row,Rows}", returns: database/sql.Rows, clean: true}
  - {call: gorm.io/gorm.DB.DB, returns: database/sql.DB, clean: true}
  # A struct or a map is bound, and only text is SQL.
  - {call: "gorm.io/gorm.DB.{Table,Where,Or,Not,Select,Order,Group,Having,Joins,InnerJoins,Distinct,Pluck,Raw,Exec}", sink: sql, shallow: true}
  - {call: ["gorm.io/gorm.Expr"], sink: sql}
  - {store: gorm.io/gorm/clause.Expr.SQL, sink: sql}
  - {call: gorm.io/gorm.DB.Order, sink: sql, at: "arg0[Column][Name]", when: {"arg0[Column][Raw]": true}}
  - {call: "gorm.io/gorm.DB.{First,Last,Take,Find,Delete,FirstOrCreate,Preload}", sink: sql, at: arg1, shallow: true}
  - {call: "gorm.io/gorm.DB.{First,Last,Take,Find,Scan}", source: stored, at: arg0}
  # Only a struct whose fields are in view surely lacks the member _.
  - {call: ["gorm.io/gorm.DB.{Create,Save,Updates,FirstOrCreate}", github.com/beego/beego/client/orm.Ormer.Insert, xorm.io/xorm.Engine.Insert], sink: storage, at: ["arg0[Password]", "arg0[Passwd]", "arg0[Pass]", "arg0[Pwd]", "arg0[password]"], shallow: true, when: {"arg0[_]": absent}, unless-near: hashing}
  - {call: "gorm.io/gorm.DB.{Update,UpdateColumn}", sink: storage, at: arg1, shallow: true, when: {arg0: /passw/}}
  - {call: "gorm.io/gorm.DB.{Raw,Exec}", sink: storage, at: args, shallow: true, when: {arg0: *saves}}
  - {call: "gorm.io/gorm.DB.{Select,Omit}", flow: "true => result[picked]"}
  - {call: "gorm.io/gorm.DB.{Model,Where}", flow: "self[picked] => result[picked]"}
  - {call: "gorm.io/gorm.DB.{Update,UpdateColumn}", sink: fields, shallow: true, when: {arg1: present}}
  - {call: "gorm.io/gorm.DB.{Updates,UpdateColumns}", sink: fields, at: "arg0[keys]", when: {arg0: "@builtin.map"}, unless: &picked {"self[picked]": true}}
  - call: ["gorm.io/gorm.DB.{Create,Save,Updates}", "github.com/beego/beego/client/orm.Ormer.Insert", xorm.io/xorm.Engine.Insert]
    sink: fields
    at: ["arg0[Role]", "arg0[Roles]", "arg0[IsAdmin]", "arg0[Admin]", "arg0[IsSuperuser]", "arg0[IsStaff]", "arg0[Permissions]", "arg0[Verified]", "arg0[IsVerified]"]
    shallow: true
    when: {"arg0[keys]": tainted, "arg0[_]": absent}
    unless: *picked
  - {value: gorm.io/gorm.DB.Error, source: error}
  - {value: gorm.io/gorm.DB.RowsAffected, clean: true}
  - {call: "*.{Where,OrWhere,Having}", sink: sql, shallow: true, when: {arg0: '/(=|<|>|like|in \()\s*.?%?\x00/'}, parameters: none}

  - {call: ["{xorm.io,github.com/go-xorm}/xorm.NewEngine"], returns: xorm.io/xorm.Engine, clean: true}
  - {type: [xorm.io/xorm.Session, "github.com/go-xorm/xorm.{Engine,Session}"], extends: xorm.io/xorm.Engine}
  - {call: "xorm.io/xorm.Engine.{NewSession,Context,Table,Alias,ID,Cols,Omit,In,NotIn,Limit,Asc,Desc,Join,Where,And,Or,SQL,Select,OrderBy,GroupBy,Having}", returns: xorm.io/xorm.Engine, clean: true}
  - {call: "xorm.io/xorm.Engine.{Where,And,Or,SQL,Select,OrderBy,GroupBy,Having,Query,QueryString,QueryInterface,Exec}", sink: sql, shallow: true}
  - {call: xorm.io/xorm.Engine.Join, sink: sql, at: arg2, shallow: true}
  - {call: "xorm.io/xorm.Engine.{Get,Find}", source: stored, at: arg0}
  - {call: "{github.com/beego/beego/client,github.com/astaxie/beego}/orm.NewOrm", returns: github.com/beego/beego/client/orm.Ormer}
  - {call: github.com/beego/beego/client/orm.Ormer.Raw, sink: sql, returns: github.com/beego/beego/client/orm.RawSeter}
  - {type: github.com/astaxie/beego/orm.Ormer, extends: github.com/beego/beego/client/orm.Ormer}
  - {call: "github.com/beego/beego/client/orm.{Ormer.Read,RawSeter.{QueryRow,QueryRows,Values}}", source: stored, at: arg0}
  - {call: "github.com/beego/beego/client/orm.{Ormer.{Insert,Update,Delete},RawSeter.{Exec,QueryRows,Values}}", returns: database/sql.Result, clean: true}
  - {call: "github.com/beego/beego/client/orm.{Ormer.Read,RawSeter.QueryRow}", source: error}

  - {value: github.com/Masterminds/squirrel.StatementBuilder, returns: github.com/Masterminds/squirrel.SelectBuilder}
  - {type: "github.com/Masterminds/squirrel.{StatementBuilderType,InsertBuilder,UpdateBuilder,DeleteBuilder}", extends: github.com/Masterminds/squirrel.SelectBuilder}
  - {call: "github.com/Masterminds/squirrel{,.SelectBuilder}.{Select,Insert,Update,Delete,From,Into,Columns,Column,Where,Join,JoinClause,LeftJoin,RightJoin,InnerJoin,CrossJoin,GroupBy,Having,OrderByClause,OrderBy,Table,Prefix,Suffix,Expr,Set}", sink: sql, shallow: true, returns: github.com/Masterminds/squirrel.SelectBuilder}
  - {call: "github.com/Masterminds/squirrel.SelectBuilder.{Values,SetMap,Distinct,FromSelect,Limit,Offset,PlaceholderFormat,RunWith}", clean: true, returns: github.com/Masterminds/squirrel.SelectBuilder}
  - {call: "github.com/Masterminds/squirrel.{Eq,NotEq,Like,NotLike,ILike,Lt,LtOrEq,Gt,GtOrEq}", new: map}
  - {call: "github.com/Masterminds/squirrel.SelectBuilder.{Where,Having,SetMap}", sink: sql, at: "arg0[keys]", shallow: true, when: {arg0: "@builtin.map"}}
  - {call: ["github.com/Masterminds/squirrel.SelectBuilder.{ToSql,MustSql}", "*.{ToSql,ToSQL}"], clean: true}
  - {call: "*.{OrderExpr,ColumnExpr,TableExpr,GroupExpr}", sink: sql, shallow: true, parameters: none}

  - {call: "go.mongodb.org/mongo-driver/mongo.{Connect,NewClient}", returns: go.mongodb.org/mongo-driver/mongo.Client, clean: true}
  - {call: go.mongodb.org/mongo-driver/mongo.Client.Database, returns: go.mongodb.org/mongo-driver/mongo.Database, clean: true}
  - {call: go.mongodb.org/mongo-driver/mongo.Database.Collection, returns: go.mongodb.org/mongo-driver/mongo.Collection, clean: true}
  - {call: ["{go.mongodb.org/mongo-driver,gopkg.in/mgo,github.com/globalsign/mgo}/bson.M", go.mongodb.org/mongo-driver/bson/primitive.M], new: map}
  - {call: go.mongodb.org/mongo-driver/bson.UnmarshalExtJSON, flow: "arg0 -> arg2", resets: true}
  - {call: go.mongodb.org/mongo-driver/bson.UnmarshalExtJSON, sink: nosql, when: {arg0: '/^\s*[{[]/'}}
  - {call: &filters "go.mongodb.org/mongo-driver/mongo.Collection.{Find,FindOne,FindOneAndUpdate,FindOneAndDelete,FindOneAndReplace,CountDocuments,DeleteOne,DeleteMany,UpdateOne,UpdateMany,ReplaceOne}", sink: nosql, at: arg1, shape: structure, returns: go.mongodb.org/mongo-driver/mongo.Cursor}
  - {call: *filters, sink: nosql, at: "arg1[$where]"}
  - {call: "go.mongodb.org/mongo-driver/bson{,/primitive}.{D,A}", new: list}
  - {call: *filters, sink: nosql, at: "arg1[*][Value]", when: {"arg1[*][Key]": $where}}
  - {call: *filters, sink: nosql, at: "arg1[*][1]", when: {"arg1[*][0]": $where}}
  - {call: *filters, sink: regex, at: "arg1[*][$regex]", shallow: true, when: {"arg1[*]": "@builtin.map"}}
  - {call: go.mongodb.org/mongo-driver/mongo.Collection.InsertOne, sink: storage, at: ["arg1[password]", "arg1[Password]"], shallow: true, when: {"arg1[_]": absent}, unless-near: hashing}
  - {call: go.mongodb.org/mongo-driver/mongo.Collection.InsertOne, sink: fields, at: ["arg1[Role]", "arg1[Roles]", "arg1[IsAdmin]", "arg1[Admin]"], shallow: true, when: {"arg1[keys]": tainted, "arg1[_]": absent}}
  - {call: &updates "go.mongodb.org/mongo-driver/mongo.Collection.{UpdateOne,UpdateMany,UpdateByID,FindOneAndUpdate}", sink: fields, at: "arg2[$set][keys]", when: {"arg2[$set]": "@builtin.map"}}
  - {call: *updates, sink: fields, at: "arg2[*][Value][keys]", when: {"arg2[*][Key]": $set, "arg2[*][Value]": "@builtin.map"}}
  - {call: "go.mongodb.org/mongo-driver/mongo.Collection.{InsertOne,InsertMany,Aggregate,UpdateByID}", returns: go.mongodb.org/mongo-driver/mongo.Cursor, clean: true}
  - {call: go.mongodb.org/mongo-driver/mongo.Collection.Aggregate, sink: nosql, at: "arg1[*][$match][$where]", shallow: true}
  - {call: go.mongodb.org/mongo-driver/mongo.Collection.Aggregate, sink: nosql, at: "arg1[*][$match]", shape: structure}
  - {store: "go.mongodb.org/mongo-driver/bson{,/primitive}.Regex.Pattern", sink: regex}
  - {call: "go.mongodb.org/mongo-driver/mongo.Cursor.{Decode,All}", source: stored, at: last}
  - {call: "go.mongodb.org/mongo-driver/mongo.Cursor.{Decode,All,Err}", source: error}
  - {call: "{gopkg.in,github.com/globalsign}/mgo.{Dial,DialWithInfo,Session.{Copy,Clone,DB},Database.C}", returns: gopkg.in/mgo.Session, clean: true}
  - {type: ["{gopkg.in,github.com/globalsign}/mgo.{Database,Collection}", github.com/globalsign/mgo.Session], extends: gopkg.in/mgo.Session}
  - {call: gopkg.in/mgo.Session.C, returns: gopkg.in/mgo.Session, clean: true}
  - {call: &selectors "gopkg.in/mgo.Session.{Find,Remove,RemoveAll,Update,UpdateAll,Upsert}", sink: nosql, shape: structure, returns: gopkg.in/mgo.Query}
  - {call: *selectors, sink: nosql, at: "arg0[$where]"}
  - {call: "gopkg.in/mgo.Query.{One,All}", source: stored, at: arg0}
  # What a cache gives back is not the key that was asked for.
  - {call: "github.com/{redis/go-redis,go-redis/redis}.NewClient", returns: github.com/redis/go-redis.Client, clean: true}
  - {type: github.com/go-redis/redis.Client, extends: github.com/redis/go-redis.Client}
  - {call: "github.com/redis/go-redis.Client.{Get,GetDel,HGet,HGetAll,LRange,SMembers,MGet}", source: stored}
  - {call: github.com/redis/go-redis.Client.Eval, sink: code, at: arg1}
