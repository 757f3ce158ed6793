# XML, deserializers, script engines, expression languages and templates.
language: java
models:
  # A parser that this code makes is open to entities until a setting closes it.
  - {call: "javax.xml.parsers.DocumentBuilderFactory.new{,Default}{,NS}Instance", new: record, returns: javax.xml.parsers.DocumentBuilderFactory, flow: &open "true => result[entities]"}
  - {call: "javax.xml.parsers.SAXParserFactory.new{,Default}{,NS}Instance", new: record, returns: javax.xml.parsers.SAXParserFactory, flow: *open}
  - {call: "javax.xml.stream.XMLInputFactory.{newInstance,newFactory,newDefaultFactory}", new: record, returns: javax.xml.stream.XMLInputFactory, flow: *open}
  - {call: "javax.xml.transform.TransformerFactory.{newInstance,newDefaultInstance}", new: record, returns: javax.xml.transform.TransformerFactory, flow: *open}
  - {call: javax.xml.validation.SchemaFactory.newInstance, new: record, returns: javax.xml.validation.SchemaFactory, flow: *open}
  - {call: org.xml.sax.helpers.XMLReaderFactory.createXMLReader, new: record, returns: org.xml.sax.XMLReader, flow: *open}
  - {call: [org.dom4j.io.SAXReader, "org.{jdom,jdom2}.input.SAXBuilder", "org.apache.commons.{digester,digester3}.Digester"], new: record, returns: org.xml.sax.XMLReader, flow: *open}
  - {call: javax.xml.parsers.DocumentBuilderFactory.newDocumentBuilder, new: record, returns: javax.xml.parsers.DocumentBuilder, flow: &inherit "self[entities] => result[entities]"}
  - {call: javax.xml.parsers.SAXParserFactory.newSAXParser, new: record, returns: javax.xml.parsers.SAXParser, flow: *inherit}
  - {call: javax.xml.parsers.SAXParser.getXMLReader, new: record, returns: org.xml.sax.XMLReader, flow: *inherit}
  - {call: javax.xml.transform.TransformerFactory.newTransformer, new: record, returns: javax.xml.transform.Transformer, flow: *inherit}
  - {call: javax.xml.transform.TransformerFactory.newTemplates, new: record, returns: javax.xml.transform.TransformerFactory, flow: *inherit}
  - {type: javax.xml.transform.sax.SAXTransformerFactory, extends: javax.xml.transform.TransformerFactory}
  - {call: javax.xml.validation.SchemaFactory.newSchema, new: record, returns: javax.xml.validation.Schema, flow: *inherit}
  - {call: javax.xml.validation.Schema.newValidator, new: record, returns: javax.xml.validation.Validator, flow: *inherit}
  - type:
      - javax.xml.parsers.{DocumentBuilderFactory,DocumentBuilder,SAXParserFactory,SAXParser}
      - javax.xml.{stream.XMLInputFactory,transform.TransformerFactory,transform.Transformer,validation.SchemaFactory,validation.Validator}
      - org.dom4j.io.SAXReader
      - org.{jdom,jdom2}.input.SAXBuilder
    extends: org.xml.sax.XMLReader
  - {value: javax.xml.XMLConstants.FEATURE_SECURE_PROCESSING, const: secure-processing}
  - {value: javax.xml.XMLConstants.ACCESS_EXTERNAL_DTD, const: accessExternalDTD}
  - {value: javax.xml.stream.XMLInputFactory.SUPPORT_DTD, const: supportDTD}
  - {value: javax.xml.stream.XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, const: isSupportingExternalEntities}
  - {call: &set "org.xml.sax.XMLReader.{setFeature,setProperty,setAttribute}", when: {arg0: "/disallow-doctype-decl|secure-processing/", arg1: true}, flow: &close "false => self[entities]"}
  - {call: *set, when: {arg0: "/external-general-entities|supportDTD|isSupportingExternalEntities/", arg1: false}, flow: *close}
  - {call: *set, when: {arg0: /accessExternalDTD/, arg1: ""}, flow: *close}
  - {call: "org.xml.sax.XMLReader.{setEntityResolver,setXMLResolver}", flow: *close}
  - {call: org.xml.sax.XMLReader.setExpandEntities, when: {arg0: false}, flow: *close}
  - {call: org.xml.sax.XMLReader.isPropertySupported, const: true}
  - {value: java.lang.Boolean.TRUE, const: true}
  - {value: java.lang.Boolean.FALSE, const: false}
  - call: org.xml.sax.XMLReader.{parse,read,build,createXMLStreamReader,createXMLEventReader,validate}
    sink: xml
    when: {"self[entities]": true}
  - {call: "org.xml.sax.XMLReader.{parse,read,build,createXMLStreamReader,createXMLEventReader}", flow: "arg0 -> result"}
  - {call: org.xml.sax.XMLReader.transform, sink: xml, when: {"self[entities]": true, arg0: "@javax.xml.transform.stream.StreamSource"}, parameters: none}
  - {call: "javax.xml.transform.TransformerFactory.{newTransformer,newTemplates}", sink: code, when: {"self[entities]": true}, parameters: none}
  # A source brings its own parser, whose settings decide.
  - {call: javax.xml.transform.sax.SAXSource, new: record, flow: ["last => result[input]", "arg0[entities] => result[entities]"]}
  - {call: "{javax,jakarta}.xml.bind.JAXBContext.newInstance", returns: javax.xml.bind.JAXBContext}
  - {call: "{javax,jakarta}.xml.bind.JAXBContext.createUnmarshaller", returns: javax.xml.bind.Unmarshaller}
  - {call: &unmarshal "{javax,jakarta}.xml.bind.Unmarshaller.unmarshal", flow: "arg0 -> result"}
  - {call: *unmarshal, sink: xml, at: "arg0[input]", when: &source {"arg0[entities]": true}}
  - {call: org.xml.sax.XMLReader.transform, sink: xml, at: "arg0[input]", when: *source}
  - {call: "javax.xml.xpath.XPath.{evaluate,evaluateExpression}", sink: xml, at: arg1, when: {arg1: "@org.xml.sax.InputSource"}}
  - {call: "javax.xml.xpath.XPathExpression.{evaluate,evaluateExpression}", sink: xml, when: {arg0: "@org.xml.sax.InputSource"}}

  - {call: "javax.xml.xpath.XPathFactory.{newInstance,newDefaultInstance}", returns: javax.xml.xpath.XPathFactory}
  - {call: javax.xml.xpath.XPathFactory.newXPath, returns: javax.xml.xpath.XPath}
  - {call: javax.xml.xpath.XPath.compile, returns: javax.xml.xpath.XPathExpression}
  - call:
      - javax.xml.xpath.XPath.{compile,evaluate,evaluateExpression}
      - org.dom4j.{Document,Element,Node}.{selectNodes,selectSingleNode,selectObject,valueOf}
      - org.dom4j.DocumentHelper.createXPath
      - org.jdom2.xpath.XPathFactory.compile
      - org.apache.commons.jxpath.JXPathContext.{getValue,iterate,selectNodes}
    sink: xpath
  - {call: "org.apache.xpath.XPathAPI.{eval,selectNodeList,selectSingleNode}", sink: xpath, at: arg1}
  - {call: "*.{selectNodes,selectSingleNode,evaluate}", sink: xpath, guess: xpath-text}

  - {call: [java.io.ObjectInputStream, java.beans.XMLDecoder, "com.caucho.hessian.io.{Hessian,Hessian2}Input"], new: record, returns: java.io.ObjectInputStream, flow: ["arg0 => result[input]", "true => result[any-class]"]}
  # A pattern lets through every class that it does not name, unless it ends by refusing the rest.
  - {call: java.io.ObjectInputFilter.Config.createFilter, when: {arg0: /./}, unless: {arg0: ['/!\*/', uncertain]}, new: record, flow: "true => result[any-class]"}
  - {call: java.io.ObjectInputStream.setObjectInputFilter, unless: {"arg0[any-class]": true}, flow: "false => self[any-class]"}
  - {call: "java.io.ObjectInputStream.{readObject,readUnshared}", sink: deserialize, at: "self[input]", when: {"self[any-class]": true}, unless: {"self[<refuses>]": true}}
  - {call: "java.io.ObjectInputStream.{readObject,readUnshared}", flow: "self[input] -> result"}
  - call:
      - org.{apache.commons.lang,apache.commons.lang3,springframework.util}.SerializationUtils.deserialize
      - com.esotericsoftware.kryo.Kryo.readClassAndObject
      - com.cedarsoftware.util.io.JsonReader.jsonToJava
      - org.ho.yaml.Yaml.{load,loadType}
    sink: deserialize
  # One that was made out of view may well have been given a list of classes.
  - {call: com.thoughtworks.xstream.XStream, new: record, returns: com.thoughtworks.xstream.XStream, flow: "true => result[any-class]"}
  - {call: "com.thoughtworks.xstream.XStream.{allowTypes,allowTypesByWildcard,allowTypeHierarchy}", flow: "true => self[restricted]"}
  - {call: com.thoughtworks.xstream.XStream.addPermission, when: {arg0: "@com.thoughtworks.xstream.security.AnyTypePermission.ANY"}, flow: "false => self[restricted]"}
  - {call: "com.thoughtworks.xstream.XStream.{fromXML,unmarshal}", sink: deserialize, when: {"self[any-class]": true}, unless: {"self[restricted]": true}}
  - {call: org.yaml.snakeyaml.Yaml, new: record, returns: org.yaml.snakeyaml.Yaml, flow: "arg0 => result[constructor]"}
  - {call: "org.yaml.snakeyaml.Yaml.{load,loadAll,loadAs}", sink: deserialize, unless: {"self[constructor]": "@org.yaml.snakeyaml.constructor.SafeConstructor"}, flow: "arg0 -> result"}
  - {call: com.fasterxml.jackson.databind.ObjectMapper, new: record, returns: com.fasterxml.jackson.databind.ObjectMapper}
  - {type: "com.fasterxml.jackson.{databind.json.JsonMapper,dataformat.xml.XmlMapper,dataformat.yaml.YAMLMapper}", extends: com.fasterxml.jackson.databind.ObjectMapper}
  - {call: com.fasterxml.jackson.databind.json.JsonMapper.builder, new: record, returns: com.fasterxml.jackson.databind.ObjectMapper}
  - {call: "com.fasterxml.jackson.databind.ObjectMapper.{build,configure,enable,disable,addModule,registerModule}", flow: "self => result"}
  - {call: com.fasterxml.jackson.databind.ObjectMapper.enableDefaultTyping, flow: ["true => self[any-class]", "self => result"]}
  - call: com.fasterxml.jackson.databind.ObjectMapper.activateDefaultTyping{,AsProperty}
    when: {arg0: ["@com.fasterxml.jackson.databind.jsontype.impl.LaissezFaireSubTypeValidator"]}
    flow: ["true => self[any-class]", "self => result"]
  - {value: com.fasterxml.jackson.databind.jsontype.impl.LaissezFaireSubTypeValidator.instance, returns: com.fasterxml.jackson.databind.jsontype.impl.LaissezFaireSubTypeValidator}
  - {call: com.fasterxml.jackson.databind.ObjectMapper.getPolymorphicTypeValidator, returns: com.fasterxml.jackson.databind.jsontype.impl.LaissezFaireSubTypeValidator}
  - {call: com.fasterxml.jackson.databind.ObjectMapper.readValue, sink: deserialize, when: {"self[any-class]": true}}
  - {call: "com.fasterxml.jackson.databind.ObjectMapper.{readValue,readTree,convertValue,treeToValue}", flow: "arg0 -> result"}
  - {call: "com.alibaba.fastjson.{JSON,JSONObject}.{parse,parseObject}", sink: deserialize, when: {last: "@com.alibaba.fastjson.parser.Feature.SupportAutoType"}, flow: "arg0 -> result"}
  - {call: com.alibaba.fastjson.parser.ParserConfig.getGlobalInstance, returns: com.alibaba.fastjson.parser.ParserConfig}
  - {call: com.alibaba.fastjson.parser.ParserConfig.setAutoTypeSupport, flag: unsafe-deserialization, when: {arg0: true}}
  - {call: com.alibaba.fastjson.JSON.parseAnyClass, sink: deserialize, parameters: none}
  - {call: org.apache.logging.log4j.Logger.resolveLookups, sink: jndi, at: args, shallow: true}
  # These write whichever properties the text names into an object that exists already.
  - {call: com.fasterxml.jackson.databind.ObjectMapper.readerForUpdating, new: record, returns: com.fasterxml.jackson.databind.UpdatingReader}
  - {call: com.fasterxml.jackson.databind.UpdatingReader.readValue, sink: fields}
  - {call: com.fasterxml.jackson.databind.ObjectMapper.updateValue, sink: fields, at: arg1, when: {arg1: "@java.util.Map"}}

  - {call: "javax.script.ScriptEngineManager.{getEngineByName,getEngineByExtension,getEngineByMimeType}", returns: javax.script.ScriptEngine, clean: true}
  - {call: ["org.graalvm.polyglot.Context.{create,newBuilder}", "org.graalvm.polyglot.Context.*"], returns: org.graalvm.polyglot.Context}
  - {call: "org.mozilla.javascript.{Context.enter,ContextFactory.enterContext}", returns: org.mozilla.javascript.Context}
  - {call: "org.apache.commons.jexl3.JexlBuilder.*", returns: org.apache.commons.jexl3.JexlBuilder}
  - {call: org.apache.commons.jexl3.JexlBuilder.create, returns: org.apache.commons.jexl3.JexlEngine}
  - {call: "{javax,jakarta}.el.ExpressionFactory.newInstance", returns: javax.el.ExpressionFactory}
  - {call: jdk.jshell.JShell.create, returns: jdk.jshell.JShell}
  - call:
      - javax.script.{ScriptEngine.eval,Compilable.compile}
      - groovy.{lang.GroovyShell.evaluate,lang.GroovyShell.parse,lang.GroovyShell.run,lang.GroovyClassLoader.parseClass,util.Eval.me}
      - bsh.Interpreter.eval
      - jdk.jshell.JShell.eval
      - org.python.util.PythonInterpreter.{exec,eval}
    sink: code
  - {call: [org.graalvm.polyglot.Context.eval, org.mozilla.javascript.Context.evaluateString], sink: code, at: arg1}
  - call:
      - "{javax,jakarta}.el.ELProcessor.{eval,getValue,setValue}"
      - "{javax,jakarta}.validation.ConstraintValidatorContext.buildConstraintViolationWithTemplate"
      - ognl.Ognl.{getValue,setValue,parseExpression}
      - org.mvel2.MVEL.{eval,evalToString,evalToBoolean,compileExpression}
      - org.apache.commons.{jexl2,jexl3}.JexlEngine.{createExpression,createScript}
      - com.googlecode.aviator.AviatorEvaluator.{execute,compile}
      - org.apache.commons.text.StringSubstitutor.createInterpolator().replace
      - com.opensymphony.xwork2.{ognl.OgnlUtil.getValue,util.ValueStack.findValue,util.ValueStack.findString,util.TextParseUtil.translateVariables}
      - com.ql.util.express.ExpressRunner.execute
    sink: expression
  - {call: "{javax,jakarta}.el.ExpressionFactory.{createValueExpression,createMethodExpression}", sink: expression, at: arg1}

  - {call: "org.apache.velocity.app.{Velocity,VelocityEngine}.evaluate", sink: template, at: arg3}
  - {call: [freemarker.template.Template, freemarker.cache.StringTemplateLoader.putTemplate], sink: template, at: arg1}
  - {call: org.apache.velocity.runtime.resource.util.StringResourceRepository.putStringResource, sink: template, at: arg1}
  - call:
      - org.thymeleaf.{ITemplateEngine,TemplateEngine,spring5.SpringTemplateEngine,spring6.SpringTemplateEngine}.process
      - org.stringtemplate.v4.ST
      - com.hubspot.jinjava.Jinjava.render
      - "{com.mitchellbosecke,io.pebbletemplates}.pebble.PebbleEngine.getLiteralTemplate"
      - com.github.jknack.handlebars.Handlebars.compileInline
      - groovy.text.{Simple,GString}TemplateEngine.createTemplate
    sink: template
  - {call: ["{com.mitchellbosecke,io.pebbletemplates}.pebble.PebbleEngine.Builder.autoEscaping", "*.autoEscaping"], flag: autoescape-off, when: {arg0: false}}
  - {call: freemarker.template.Configuration.setAutoEscapingPolicy, flag: autoescape-off, when: {arg0: "@freemarker.template.Configuration.DISABLE_AUTO_ESCAPING_POLICY"}}
