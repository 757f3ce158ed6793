# Zod, Joi and TypeBox (whose calls are spelt alike), JSON Schema, Yup and the middleware that applies them.
# A schema's kind is plain if it admits only numbers or plain words.
language: javascript
models:
  - {value: [zod.z, "zod.{v3,v4}", zod.coerce, joi, hapi.joi, celebrate.Joi], alias: zod}
  - {call: "zod.{string,email,url,array,record,union,tuple}", new: record, returns: zod.Schema}
  - {call: ["zod.{number,int,bigint,boolean,bool,date,enum,nativeEnum,literal,uuid,valid}", "zod.Schema.{uuid,guid,cuid,cuid2,ulid,nanoid,alphanum,token,hex,valid,ip,ipv4,ipv6,datetime,date,isoDate}"], new: record, returns: zod.Schema, flow: "'plain' => result[kind]"}
  - {call: ["zod.{object,strictObject}", "zod.Schema.keys"], new: record, returns: zod.Schema, flow: "arg0 => result[properties]"}
  - {call: [zod.array, zod.Schema.items], new: record, returns: zod.Schema, flow: "arg0[kind] => result[kind]"}
  - {call: "zod.Schema.{regex,pattern}", new: record, returns: zod.Schema, flow: "arg0 => result[pattern]"}
  - call: "zod.Schema.{min,max,gt,gte,lt,lte,length,int,integer,positive,nonnegative,finite,nonempty,optional,nullable,nullish,required,default,catch,describe,label,messages,trim,toLowerCase,lowercase,refine,superRefine,strict,strip,partial,pick,omit,readonly,brand}"
    flow: "self => result"
  - {call: zod.Schema.transform, new: record, returns: zod.Schema, flow: "'plain' => result[kind]", when: {arg0: &numeric "@{Number,parseInt,parseFloat,Boolean}"}}
  - {call: zod.Schema.transform, flow: "self => result", unless: {arg0: *numeric}}
  - {call: zod.Schema.pipe, flow: "arg0 => result"}
  - {call: "zod.Schema.*", new: record, returns: zod.Schema}

  - call: "zod.Schema.{parse,parseAsync,validateAsync}"
    same: true
    only: "(?s)."
    safe: &declared [fields, prototype]
    flow: "arg0 -> result"
    guard: {value: result, schema: self, plain: plain, outcome: returns}
  - {call: &safeParse "zod.Schema.{safeParse,safeParseAsync}", same: true, only: "(?s).", safe: *declared, new: record, flow: "arg0 -> result[data]", guard: {value: "result[data]", schema: self, plain: plain, at: "result[success]"}}
  - {call: *safeParse, guard: {value: "result[data]", schema: self, plain: plain, at: "result[error]", outcome: falsy}}
  - {call: "zod.Schema.{parse,parseAsync,validate,validateAsync,safeParse,safeParseAsync}", guard: {value: arg0, safe: [fields], outcome: returns}, clean: true}
  # Joi answers with a value and an error.
  - {call: zod.Schema.validate, same: true, only: "(?s).", safe: *declared, new: record, flow: "arg0 -> result[value]", guard: {value: "result[value]", schema: self, plain: plain, at: "result[error]", outcome: falsy}}
  - {call: "yup.object().{validate,validateSync}", flow: "arg0 -> result", only: "(?s).", safe: *declared}

  # A chain is middleware, and is the schema of its one field. It only records errors, so it proves nothing until they are looked at.
  - {call: "express-validator.{query,check}", new: record, returns: &chain express-validator.Chain, flow: "result => result[query][arg0]"}
  - {call: "express-validator.{body,check}", new: record, returns: *chain, flow: "result => result[body][arg0]"}
  - {call: "express-validator.{param,check}", new: record, returns: *chain, flow: "result => result[params][arg0]"}
  - {call: "express-validator.Chain.{is{Int,Numeric,Float,Decimal,Boolean,Port,In,Alpha,Alphanumeric,Hexadecimal,MongoId,UUID,Slug},to{Int,Float,Boolean}}", flow: ["'plain' => self[kind]", "self => result"]}
  - {call: express-validator.Chain.matches, flow: ["arg0 => self[pattern]", "self => result"]}
  - {call: express-validator.Chain.escape, flow: ["'^[^<>\\x22\\x27]*$' => self[pattern]", "self => result"]}
  - {call: express-validator.Chain.not, clean: true}
  - {call: "express-validator.Chain.*", flow: "self => result"}
  - {call: express-validator.Chain.<call>, guard: {value: "arg0[query]", fields: "self[query]", plain: plain, outcome: deferred}}
  - {call: express-validator.Chain.<call>, guard: {value: "arg0[body]", fields: "self[body]", plain: plain, outcome: deferred}}
  - {call: express-validator.Chain.<call>, guard: {value: "arg0[params]", fields: "self[params]", plain: plain, outcome: deferred}}
  - {call: express-validator.validationResult, returns: express-validator.Result, clean: true}
  - {call: express-validator.Result.isEmpty, intrinsic: verdict, with: self}

  - {value: [sinclair.typebox.Type, typebox.Type, fastify.type-provider-typebox.Type], alias: typebox.Builder}
  - {call: "typebox.Builder.{Number,Integer,Boolean,Enum,Literal}", new: record, flow: "'plain' => result[kind]"}
  - {call: typebox.Builder.Object, new: record, flow: "arg0 => result[properties]"}
  - {call: "typebox.Builder.{Optional,String}", flow: "arg0 => result"}

  # Middleware that refuses a request unless its parts meet their schemas.
  - {value: celebrate.Segments.BODY, const: body}
  - {value: celebrate.Segments.QUERY, const: query}
  - {value: celebrate.Segments.PARAMS, const: params}
  - {call: celebrate.celebrate, new: record, returns: celebrate.Middleware, flow: "arg0 => result[schema]"}
  - {call: &screens "{celebrate.Middleware,fastify.FastifyInstance}.<call>", guard: {value: arg0, fields: "self[schema]", plain: &plain [plain, integer, number, boolean, uuid, date, date-time, ipv4], outcome: returns}}
  - {call: *screens, guard: {value: "arg0[query]", schema: "self[schema][querystring]", plain: *plain, outcome: returns}}
  - {call: celebrate.Middleware.<call>, guard: {value: "arg0[query]", fields: "self[schema][query]", plain: plain, outcome: returns}}
  - {call: celebrate.Middleware.<call>, guard: {value: "arg0[body]", fields: "self[schema][body]", plain: plain, outcome: returns}}
  - {call: celebrate.Middleware.<call>, guard: {value: "arg0[params]", fields: "self[schema][params]", plain: plain, outcome: returns}}
  - {call: *screens, guard: {value: "arg0[body]", safe: [fields], outcome: returns}, when: {"self[schema][body][keys]": /./}}
