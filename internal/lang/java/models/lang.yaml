# java.lang and the JDK's other text, number and reflection classes.
language: java
models:
  - {call: java.lang.Launcher.arguments, source: argv}
  - {value: java.lang.System.in, source: argv}
  - {call: ["java.lang.System.console().readLine", java.io.Console.readLine], source: argv}
  - {call: ["java.lang.System.console().readPassword", java.io.Console.readPassword, "javax.swing.JPasswordField.{getPassword,getText}", javafx.scene.control.PasswordField.getText], source: [argv, password]}
  - call:
      - javax.swing.{JTextField.getText,JTextArea.getText,JFormattedTextField.getText,JOptionPane.showInputDialog}
      - "{java.awt,javafx.scene.control}.{TextField,TextArea}.getText"
    source: argv

  # Any method of a lambda is the one abstract method of its interface.
  - {call: "java.lang.Lambda.*", intrinsic: call, with: [self, "null", args]}

  - {type: java.lang.CharSequence, extends: java.lang.String}
  - {call: java.lang.String, when: {arg0: absent}, const: ""}
  - {call: ["java.lang.String", "java.lang.String.{valueOf,copyValueOf}", "java.util.Objects.toString"], intrinsic: concat, with: [arg0], same: true}
  - {call: "java.lang.String.{toString,intern}", flow: "self => result"}
  - {call: java.lang.String.getBytes, flow: "self => result"}
  - {call: "java.lang.String.{toCharArray,chars,codePoints}", flow: "self -> result", same: true}
  - {call: java.lang.String.concat, intrinsic: concat, with: [self, arg0]}
  - {call: java.lang.String.format, unless: {arg0: "@java.util.Locale"}, intrinsic: format, with: [arg0, arg1+]}
  - {call: java.lang.String.format, when: {arg0: "@java.util.Locale"}, intrinsic: format, with: [arg1, arg2+]}
  - {value: "java.util.Locale.*", returns: java.util.Locale}
  - {call: "java.util.Locale.{getDefault,of,forLanguageTag}", returns: java.util.Locale}
  - {call: java.lang.String.formatted, intrinsic: format, with: [self, args]}
  - {call: java.text.MessageFormat.format, intrinsic: format-braces, with: [arg0, arg1+]}
  - {call: java.lang.String.join, intrinsic: join, with: [arg0, arg1]}
  - {call: java.lang.String.replace, intrinsic: replace, with: [self, arg0, arg1]}
  - {call: java.lang.String.replaceAll, intrinsic: replace-regex, with: [self, arg0, arg1]}
  - {call: java.lang.String.replaceFirst, flow: ["self -> result", "arg1 -> result"]}
  - {call: java.lang.String.toLowerCase, intrinsic: lower, with: [self], same: true}
  - {call: java.lang.String.toUpperCase, intrinsic: upper, with: [self], same: true}
  - {call: "java.lang.String.{trim,strip}", intrinsic: trim, with: [self], same: true}
  - {call: "java.lang.String.{length,size}", intrinsic: length, with: [self]}
  - {call: "java.lang.String.{substring,subSequence}", intrinsic: slice, with: [self, arg0, arg1]}
  - {call: java.lang.String.charAt, intrinsic: char-at, with: [self, arg0]}
  - {call: java.lang.String.split, intrinsic: split, with: [self, arg0]}
  - {call: java.lang.String.getChars, flow: "self[*] => arg2[*]"}
  - {call: "java.lang.String.{equals,equalsIgnoreCase,contentEquals}", guard: {value: self, equals: arg0}}
  - {call: "java.lang.String.{equals,equalsIgnoreCase,contentEquals}", guard: {value: arg0, equals: self}}
  - {call: java.util.Objects.equals, guard: {value: arg0, equals: arg1}}
  - {call: java.util.Objects.equals, guard: {value: arg1, equals: arg0}}
  - {call: "java.lang.String.{isEmpty,isBlank}", guard: {value: self, safe: all}}
  - {call: java.lang.String.contains, guard: {value: self, contains: arg0}}
  - {call: "java.lang.String.{indexOf,lastIndexOf}", guard: {value: self, contains: arg0, outcome: found}}
  - {call: java.lang.String.startsWith, guard: {value: self, prefix: arg0}}
  - {call: java.lang.String.endsWith, guard: {value: self, suffix: arg0}}
  - {call: "java.lang.String.{hashCode,compareTo,compareToIgnoreCase,regionMatches}", clean: true}
  - {call: ["java.util.Objects.{requireNonNull,requireNonNullElse}", "com.google.common.base.Preconditions.checkNotNull"], flow: "arg0 => result"}
  - {call: java.util.Objects.requireNonNullElse, flow: "arg1 => result"}
  - {call: "java.util.Objects.{hash,hashCode,isNull,nonNull}", clean: true}
  - {call: java.text.Normalizer.normalize, flow: "arg0 -> result", resets: true}

  - {type: java.lang.StringBuffer, extends: java.lang.StringBuilder}
  - {type: java.io.StringWriter, extends: java.lang.StringBuilder}
  - {call: [java.lang.StringBuilder, java.lang.StringBuffer, java.io.StringWriter], new: record, returns: java.lang.StringBuilder, flow: "'' => result[text]"}
  - {call: [java.lang.StringBuilder, java.lang.StringBuffer], when: {arg0: present}, unless: {arg0: '/^\d+$/'}, flow: "arg0 => result[text]"}
  - {call: "java.lang.StringBuilder.{append,write,print,println,appendCodePoint}", intrinsic: append, with: [self, arg0]}
  - {call: "java.lang.StringBuilder.{insert,replace,setCharAt}", intrinsic: append, with: [self, last]}
  - {call: "java.lang.StringBuilder.{delete,deleteCharAt,reverse}", flow: ["self[text] -> self[text]", "self => result"]}
  - {call: java.lang.StringBuilder.getBuffer, flow: "self => result"}
  - {call: java.io.PrintWriter, when: {arg0: "@java.lang.StringBuilder"}, returns: java.lang.StringBuilder, flow: "arg0 => result"}
  - {call: java.lang.StringBuilder.setLength, when: {arg0: 0}, unless: {arg0: unknown}, flow: "'' => self[text]"}
  - {call: java.lang.StringBuilder.toString, flow: "self[text] => result"}
  - {call: "java.lang.StringBuilder.{length,indexOf,lastIndexOf,isEmpty}", clean: true}
  - {call: java.util.StringJoiner, new: record, returns: java.util.StringJoiner, flow: "'' => result[text]"}
  - {call: "java.util.StringJoiner.{add,merge}", intrinsic: append, with: [self, arg0, "' '"]}
  - {call: java.util.StringJoiner.toString, flow: "self[text] => result"}

  - call:
      - java.lang.{Integer,Long,Short,Byte,Double,Float}
      - java.lang.{Integer,Long,Short,Byte,Double,Float}.{valueOf,decode,toString,toHexString}
      - java.lang.{Integer.parseInt,Long.parseLong,Short.parseShort,Byte.parseByte,Double.parseDouble,Float.parseFloat}
      - java.math.{BigDecimal,BigInteger}
      - java.lang.Math.{abs,min,max,round,floor,ceil}
      - java.time.{LocalDate,LocalDateTime,LocalTime,Instant,ZonedDateTime,OffsetDateTime,YearMonth,Duration}.parse
      - java.text.{SimpleDateFormat,DateFormat,NumberFormat,DecimalFormat}.{parse,format}
      - java.sql.{Date,Time,Timestamp}.valueOf
      - org.apache.commons.{lang,lang3}.math.NumberUtils.{toInt,toLong,toDouble}
    only: "[0-9-]"
  - {call: ["java.lang.{Integer.parseInt,Long.parseLong,Double.parseDouble}", "java.lang.{Integer,Long}.valueOf"], flow: "arg0 -> result", only: "[0-9-]", guard: {value: arg0, only: "[0-9-]", outcome: returns}}
  - {call: "*.{getInt,getLong,getDouble,getBoolean,getIntValue,getLongValue,getInteger,optInt,optLong,asInt,asLong,asDouble,asBoolean,getAsInt,getAsLong,getAsBoolean,intValue,longValue,doubleValue,nextInt,nextLong,nextDouble,ordinal,getSize,getTime}", only: "[0-9-]"}
  - {call: "java.util.Scanner.{nextInt,nextLong,nextDouble,nextBigDecimal,nextBoolean}", only: "[0-9-]"}
  - {call: "java.lang.Boolean.{parseBoolean,valueOf,toString}", only: "[0-9]"}
  - {call: java.util.UUID.fromString, flow: "arg0 -> result", only: "[0-9-]", guard: {value: arg0, only: "[0-9a-f-]", outcome: returns}}
  - {call: "java.util.UUID.{randomUUID,nameUUIDFromBytes}", clean: true}
  - {call: "java.lang.Character.{isDigit,isLetter,isLetterOrDigit,isAlphabetic}", guard: {value: arg0, only: "[0-9a-z]"}}
  - {call: ["java.{lang.Enum,time.DayOfWeek,time.Month,time.temporal.ChronoUnit,util.concurrent.TimeUnit}.valueOf", "org.springframework.data.domain.Sort.Direction.{valueOf,fromString,fromOptionalString}"], clean: true}
  - type:
      - java.lang.{Enum,Number}
      - java.math.{BigDecimal,BigInteger}
      - java.util.{UUID,Date}
      - org.springframework.data.domain.Sort.Direction
      - java.sql.{Date,Time,Timestamp}
      - java.time.{LocalDate,LocalDateTime,LocalTime,Instant,ZonedDateTime,OffsetDateTime,YearMonth,Duration}
    numeric: true

  - {call: java.lang.String.matches, guard: {value: self, matches: arg0}}
  - {call: java.util.regex.Pattern.matches, guard: {value: arg1, matches: arg0}}
  - {call: ["java.lang.String.{matches,replaceAll,replaceFirst,split}", "java.util.regex.Pattern.{compile,matches}"], sink: regex, unless: {arg1: "@java.util.regex.Pattern.LITERAL"}}
  - {call: "java.lang.String.{matches,replaceAll,replaceFirst,split}", sink: slow-match, at: self, when: {arg0: catastrophic}}
  - {call: java.util.regex.Pattern.matches, sink: slow-match, at: arg1, when: {arg0: catastrophic}}
  - {call: java.util.regex.Pattern.compile, new: record, returns: java.util.regex.Pattern, flow: "arg0 => result[pattern]"}
  - {call: java.util.regex.Pattern.quote, safe: [regex]}
  - {call: java.util.regex.Pattern.matcher, new: record, returns: java.util.regex.Matcher, flow: ["self[pattern] => result[pattern]", "arg0 => result[input]"]}
  - {call: "java.util.regex.Pattern.{matcher,split}", sink: slow-match, when: {"self[pattern]": catastrophic}}
  - {call: java.util.regex.Pattern.split, flow: "arg0 -> result"}
  - {call: java.util.regex.Matcher.matches, guard: {value: "self[input]", matches: "self[pattern]"}}
  - {call: java.util.regex.Matcher.find, guard: {value: "self[input]", search: "self[pattern]"}}
  - {call: java.util.regex.Matcher.lookingAt, guard: {value: "self[input]", starts: "self[pattern]"}}
  - {call: java.util.regex.Matcher.replaceAll, intrinsic: replace-regex, with: ["self[input]", "self[pattern]", arg0]}
  # A group holds only what its pattern admits.
  - {call: java.util.regex.Matcher.group, flow: "self[input] -> result", guard: {value: result, matches: "self[pattern]"}}

  - {call: java.lang.System.exit, exits: true}
  - {call: java.lang.System.arraycopy, flow: "arg0[*] => arg2[*]"}
  - {call: ["java.lang.System.{getProperty,getenv}", java.util.ResourceBundle.getString], flow: ["arg1 => result", "'' -> result"]}
  - {call: java.lang.System.lineSeparator, const: "\n"}
  - {call: java.lang.Class.forName, intrinsic: lookup, with: [arg0]}
  - {call: [java.lang.Class.forName, java.lang.ClassLoader.loadClass], sink: callable}
  - {call: "*.{getMethod,getDeclaredMethod}", sink: callable, shallow: true, unless: {arg0: '/^\w/'}} # a fixed start confines it to methods meant for this
  - {call: "java.net.URLClassLoader{,.newInstance}", sink: code, at: "arg0[*]", shallow: true, from: remote, parameters: none, when: {"arg0[*]": "@java.net.URL"}}
  - {call: "*.{getField,getDeclaredField}", when: {arg0: '/^\w+$/'}, returns: java.lang.reflect.Field, flow: ["self -> result", "arg0 => result[name]"]}
  - {call: java.lang.reflect.Field.get, flow: "arg0[self[name]] => result"}
  - {call: java.lang.reflect.Field.set, flow: "arg1 => arg0[self[name]]"}
  - {call: "*.{getMethod,getDeclaredMethod}", when: {arg0: '/^\w+$/'}, returns: java.lang.reflect.Method, flow: "self[arg0] => result[method]"}
  - {call: java.lang.reflect.Method.invoke, intrinsic: call, with: ["self[method]", arg0, arg1+]}

  - {call: java.util.Properties.getProperty, intrinsic: setting, with: [arg0, arg1]}
  - {call: "org.springframework.core.env.Environment.{getProperty,getRequiredProperty}", intrinsic: setting, with: [arg0, arg1]}

  # What a caught exception says can hold queries, paths and versions.
  - type:
      - java.lang.{Exception,RuntimeException,NullPointerException}
      - java.{io.IOException,io.FileNotFoundException,sql.SQLException,sql.SQLSyntaxErrorException,sql.SQLIntegrityConstraintViolationException}
      - org.springframework.{dao.DataAccessException,dao.DataIntegrityViolationException,jdbc.BadSqlGrammarException}
      - "{javax,jakarta}.persistence.PersistenceException"
      - java.lang.{Error,ClassNotFoundException,ClassCastException,ReflectiveOperationException,InterruptedException}
      - java.security.{GeneralSecurityException,NoSuchAlgorithmException}
      - javax.{naming.NamingException,script.ScriptException,xml.parsers.ParserConfigurationException,xml.xpath.XPathExpressionException,xml.transform.TransformerException}
      - "{javax,jakarta}.{servlet.ServletException,mail.MessagingException,xml.bind.JAXBException}"
      - org.{hibernate.HibernateException,xml.sax.SAXException,springframework.web.client.RestClientException}
      - com.mongodb.MongoException
    extends: java.lang.Throwable
  - {call: "java.lang.Throwable.{getMessage,getLocalizedMessage,toString}", source: error, flow: "self -> result", unless: {"self[<own>]": true}}
  - {call: "java.lang.Throwable.{getCause,getRootCause,getMostSpecificCause}", returns: java.lang.Throwable}
  - {call: ["*.getStackTrace", "java.lang.Throwable.getStackTrace", "org.apache.commons.{lang,lang3}.exception.ExceptionUtils.{getStackTrace,getFullStackTrace}", "com.google.common.base.Throwables.getStackTraceAsString"], source: error}
  - {call: ["*.printStackTrace", "java.lang.Throwable.printStackTrace"], when: {arg0: "@javax.servlet.ResponseWriter"}, flag: error-exposure}
  - {call: ["*.printStackTrace", "java.lang.Throwable.printStackTrace"], when: {arg0: "@java.lang.StringBuilder"}, source: error, at: "arg0[text]"}
  # These are thrown to tell the sender what is wrong with a request.
  - type:
      - java.{lang.IllegalArgumentException,lang.NumberFormatException,net.UnknownHostException,time.format.DateTimeParseException}
      - "{javax,jakarta}.validation.{ValidationException,ConstraintViolationException}"
      - org.springframework.{validation.BindException,web.bind.MethodArgumentNotValidException,web.server.ResponseStatusException}
      - org.springframework.security.{core.AuthenticationException,authentication.BadCredentialsException,access.AccessDeniedException}
    clean: true
