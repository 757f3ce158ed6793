# Processes, files, archives, the network and logs. A File, Path, URL or URI is read as its text.
language: java
models:
  - {call: java.lang.Runtime.getRuntime, returns: java.lang.Runtime}
  # exec splits a string at spaces, so data in it adds arguments even with no shell.
  - {call: java.lang.Runtime.exec, sink: shell, shape: argv}
  - {call: java.lang.Runtime.exec, sink: shell, at: arg1, parameters: none}
  - {call: &builder [java.lang.ProcessBuilder, java.lang.ProcessBuilder.command], when: {arg0: present}, sink: shell, at: args, shape: argv, returns: java.lang.ProcessBuilder}
  - {call: *builder, sink: shell, at: arg2, when: {arg0: '/(^|\/)(python[\d.]*|node|perl|ruby|php)$/', arg1: [-c, -e, -r]}}
  # command() gives the builder's own list, and what is added to that is judged at start.
  - {call: java.lang.ProcessBuilder, new: record, returns: java.lang.ProcessBuilder}
  - {call: java.lang.ProcessBuilder, unless: {arg0: "@java.util.List"}, flow: "args => result[words][+]"}
  - {call: java.lang.ProcessBuilder, when: {arg0: "@java.util.List"}, flow: "arg0 => result[words]"}
  - {call: java.lang.ProcessBuilder.command, when: {arg0: absent, "self[words]": absent}, new: list, flow: ["result => self[words]", "true => self[edited]"]}
  - {call: java.lang.ProcessBuilder.command, when: {arg0: absent, "self[words]": present}, flow: ["self[words] => result", "true => self[edited]"]}
  - {call: java.lang.ProcessBuilder.start, sink: shell, at: "self[words]", shape: argv, when: {"self[edited]": true}}
  - {call: "java.lang.ProcessBuilder.{directory,inheritIO,redirectErrorStream,redirectOutput,redirectError}", flow: "self => result"}
  - {call: ["org.apache.commons.exec.CommandLine.parse", "com.jcraft.jsch.ChannelExec.setCommand", "cn.hutool.core.util.RuntimeUtil.{exec,execForStr}"], sink: shell}
  - {call: "java.lang.{System,Runtime}.{load,loadLibrary}", sink: path}
  - {call: org.apache.commons.exec.CommandLine, sink: shell, shape: argv}
  - {call: org.apache.commons.exec.CommandLine, new: record, returns: org.apache.commons.exec.CommandLine, flow: "arg0 => result[program]"}
  - {call: &argument org.apache.commons.exec.CommandLine.addArgument, sink: shell, when: {"self[program]": '/(^|\/)((ba|z|da)?sh|cmd|powershell)(\.exe)?$/', "self[previous]": [-c, /c, -command]}}
  - {call: *argument, flow: ["arg0 => self[previous]", "self => result"]}
  # PowerShell takes its words for a command even with no flag.
  - {call: *builder, sink: shell, at: arg1, when: {arg0: '/powershell(\.exe)?$/'}}

  - {value: "java.io.File.{separator,separatorChar}", const: /}
  - {call: [java.io.File], intrinsic: path-join, with: [args], returns: java.io.File}
  - {call: ["org.springframework.util.ResourceUtils.getFile", "cn.hutool.core.io.FileUtil.file", "org.apache.commons.io.FileUtils.getFile"], intrinsic: path-join, with: [args], returns: java.io.File}
  - {call: ["java.nio.file.{Paths.get,Path.of,FileSystem.getPath}", "org.apache.commons.io.FilenameUtils.concat"], intrinsic: path-join, with: [args], returns: java.nio.file.Path}
  - {call: "java.nio.file.Path.{resolve,resolveSibling}", intrinsic: path-join, with: [self, arg0], returns: java.nio.file.Path}
  - {call: "java.nio.file.Path.{normalize,toRealPath}", flow: "self -> result", view: canonical, returns: java.nio.file.Path}
  - {call: java.io.File.getCanonicalFile, flow: "self -> result", view: canonical, returns: java.io.File}
  - {call: java.io.File.getCanonicalPath, flow: "self -> result", view: canonical}
  - {call: ["java.io.File.toPath", "java.nio.file.Path.toAbsolutePath"], flow: "self => result", returns: java.nio.file.Path}
  - {call: ["java.io.File.getAbsoluteFile", "java.nio.file.Path.toFile"], flow: "self => result", returns: java.io.File}
  - {call: ["java.io.File.{getPath,getAbsolutePath,toString}", "java.nio.file.Path.toString"], flow: "self => result", returns: java.lang.String}
  - {call: java.io.File.getParentFile, returns: java.io.File}
  - {call: java.nio.file.Path.getParent, returns: java.nio.file.Path}
  - {call: java.nio.file.Path.startsWith, guard: {value: self, prefix: arg0}}
  - {call: "java.{nio.file.Path,io.File}.equals", guard: {value: self, equals: arg0}}
  - {call: "java.{nio.file.Path,io.File}.equals", guard: {value: arg0, equals: self}}
  - {call: ["java.io.File.getName", "java.nio.file.Path.getFileName"], safe: [path], lacks: "/\\"}
  - {call: ["org.apache.commons.io.FilenameUtils.{getName,getBaseName}", "org.springframework.util.StringUtils.getFilename", "com.google.common.io.Files.getNameWithoutExtension"], safe: [path], lacks: "/\\"}
  - {call: ["org.apache.commons.io.FilenameUtils.getExtension", "org.springframework.util.StringUtils.getFilenameExtension", "com.google.common.io.Files.getFileExtension"], safe: [path], lacks: "/\\", view: extension}
  - {call: ["org.apache.commons.io.FilenameUtils.normalize", "org.springframework.util.StringUtils.cleanPath"], intrinsic: path-clean, with: [arg0]}
  - {call: java.io.File.exists, sink: path, at: self, unless-near: file-use}
  - {call: "java.io.File.{delete,deleteOnExit,createNewFile,mkdir,mkdirs,list,listFiles,renameTo,setExecutable,setWritable,setReadable}", sink: path, at: self}
  - {call: "java.io.File.{isFile,isDirectory,length,lastModified,canRead}", clean: true}
  - {call: ["java.io.File.createTempFile"], returns: java.io.File, clean: true}
  - {call: ["java.nio.file.Files.{createTempFile,createTempDirectory}"], returns: java.nio.file.Path, clean: true}
  - call:
      - java.io.{FileInputStream,FileOutputStream,FileReader,FileWriter,RandomAccessFile,File.renameTo}
      - java.util.{zip.ZipFile,jar.JarFile}
      - net.lingala.zip4j.{,core.}ZipFile{,.extractAll}
      - java.nio.channels.{FileChannel,AsynchronousFileChannel}.open
      - java.nio.file.Files.{newInputStream,newOutputStream,newBufferedReader,newBufferedWriter,newByteChannel,newDirectoryStream,readAllBytes,readAllLines,readString,lines,write,writeString,delete,deleteIfExists,createFile,createDirectory,createDirectories,list,walk,walkFileTree,move}
      - org.apache.commons.io.FileUtils.{readFileToString,readFileToByteArray,readLines,write,writeStringToFile,writeByteArrayToFile,writeLines,openInputStream,openOutputStream,forceDelete,deleteQuietly,deleteDirectory,cleanDirectory,forceMkdir,touch,copyFile,moveFile,copyDirectory,listFiles}
      - org.springframework.core.io.{FileSystemResource,PathResource,ClassPathResource,FileUrlResource,ResourceLoader.getResource,DefaultResourceLoader.getResource}
      - org.springframework.util.FileSystemUtils.{deleteRecursively,copyRecursively}
      - com.google.common.io.Files.{toByteArray,readLines,asCharSource,asByteSource,asCharSink,asByteSink}
      - cn.hutool.core.io.FileUtil.{readBytes,readString,readUtf8String,readLines,readUtf8Lines,del,touch,getInputStream,getOutputStream}
      - java.lang.ClassLoader.{getResource,getResourceAsStream}
      - "*.getResourceAsStream"
    sink: path
  - call:
      - java.nio.file.Files.{copy,move,createLink,createSymbolicLink}
      - org.apache.commons.io.FileUtils.{copyFile,moveFile,copyDirectory,copyInputStreamToFile,copyToFile,copyURLToFile}
      - io.javalin.{,core.}util.FileUtil.streamToFile
    sink: path
    at: arg1
  # These take a file or a stream; only a file's name is a path.
  - {call: ["java.nio.file.Files.copy", "java.io.{PrintWriter,PrintStream}", "java.util.Scanner", "javax.imageio.ImageIO.read", "org.springframework.util.FileCopyUtils.{copy,copyToByteArray}"], sink: path, when: {arg0: &file ["@java.io.File", "@java.nio.file.Path"]}}
  - {call: "java.io.{PrintWriter,PrintStream}", sink: path, when: {arg0: "/[./]/"}}
  - call:
      - org.apache.{pdfbox.pdmodel.PDDocument.load,pdfbox.Loader.loadPDF,poi.ss.usermodel.WorkbookFactory.create,poi.xssf.usermodel.XSSFWorkbook}
      - com.fasterxml.jackson.databind.ObjectMapper.{readValue,readTree,writeValue}
    sink: path
    when: {arg0: *file}
  - {call: org.springframework.util.FileCopyUtils.copy, sink: path, at: arg1, when: {arg1: *file}}
  - {call: ["*.{getClassLoader,getContextClassLoader}", java.lang.Thread.getContextClassLoader], returns: java.lang.ClassLoader, clean: true}
  - {type: java.io.FileAddress, extends: java.net.URI}
  - {call: ["java.nio.file.Path.toUri", "java.io.File.{toURI,toURL}", java.io.FileAddress.toURL], flow: "self => result", returns: java.io.FileAddress}
  - {call: &resource "org.springframework.core.io.UrlResource{,.from}", sink: path, when: &local {arg0: ["@java.io.FileAddress", "/^file:/"]}}
  - {call: *resource, sink: url, unless: *local}

  - {type: ["java.util.jar.JarEntry", "org.apache.commons.compress.archivers.{ArchiveEntry,zip.ZipArchiveEntry,tar.TarArchiveEntry,sevenz.SevenZArchiveEntry}"], extends: java.util.zip.ZipEntry}
  - {call: ["java.util.zip.ZipInputStream.getNextEntry", "java.util.jar.JarInputStream.{getNextEntry,getNextJarEntry}"], returns: java.util.zip.ZipEntry, clean: true}
  - call: org.apache.commons.compress.archivers.{ArchiveInputStream,tar.TarArchiveInputStream,zip.ZipArchiveInputStream,sevenz.SevenZFile}.getNext{,Tar,Zip}Entry
    returns: java.util.zip.ZipEntry
    clean: true
  - {type: java.util.jar.JarFile, extends: java.util.zip.ZipFile}
  - {call: [java.util.zip.ZipEntry.getName, "java.util.zip.ZipFile.{entries,stream}"], source: archive}
  - {call: "java.util.zip.ZipFile.{getInputStream,getEntry,getJarEntry}", clean: true}

  - {call: ["*.{read,readFully,readNBytes}", "java.io.{InputStream,Reader,BufferedReader,InputStreamReader,BufferedInputStream,DataInputStream}.{read,readFully}"], when: {arg0: present}, flow: ["self -> arg0[*]", "args -> result"]}
  - call:
      - java.io.{ByteArrayInputStream,BufferedInputStream,DataInputStream,InputStreamReader,BufferedReader,StringReader}
      - java.util.zip.GZIPInputStream
      - org.xml.sax.InputSource
      - javax.xml.transform.stream.StreamSource
    flow: "arg0 -> result"
  - {call: ["*.{readLine,nextLine}", java.io.BufferedReader.readLine], flow: "self[*] => result"}
  - {call: ["org.apache.commons.io.IOUtils.{copy,copyLarge}", org.springframework.util.StreamUtils.copy], flow: "arg0 -> arg1"}
  - {call: "org.apache.commons.io.IOUtils.{copy,copyLarge}", when: {arg1: "@java.lang.StringBuilder"}, flow: "arg0 -> arg1[text]"}
  - {call: "java.nio.ByteBuffer.{allocate,allocateDirect}", new: record, returns: java.nio.ByteBuffer}
  - {call: java.nio.ByteBuffer.put, flow: ["arg0 -> self[*]", "self => result"]}
  - {call: java.io.ByteArrayOutputStream, new: record, returns: java.io.ByteArrayOutputStream}
  - {call: "java.io.ByteArrayOutputStream.{write,writeBytes}", flow: "arg0 -> self[*]"}
  - {call: "java.io.{ObjectOutputStream,DataOutputStream}", flow: "arg0 => result[target]"}
  - {call: "java.io.{ObjectOutputStream,DataOutputStream}.{writeObject,writeUTF,write,writeBytes}", flow: "arg0 -> self[target][*]"}

  - {call: [java.net.URL], when: {arg1: absent}, flow: "arg0 => result", returns: java.net.URL}
  - {call: [java.net.URI, java.net.URI.create], when: {arg1: absent}, flow: "arg0 => result", returns: java.net.URI}
  - {call: java.net.URL, when: {arg1: present, arg2: absent}, flow: "args -> result", returns: java.net.URL}
  - {call: java.net.URL, when: {arg2: present}, intrinsic: concat, with: [arg0, "'://'", arg1, "'/'", last], returns: java.net.URL}
  - {call: java.net.URI, when: {arg1: present}, flow: "args -> result", returns: java.net.URI}
  - {call: java.net.URI.toURL, flow: "self => result", returns: java.net.URL}
  - {call: ["java.net.URL.toURI", "java.net.URI.normalize"], flow: "self => result", returns: java.net.URI}
  - {call: "java.net.{URL,URI}.{toString,toExternalForm,toASCIIString}", flow: "self => result", returns: java.lang.String}
  - {call: "java.net.{URL,URI}.{getHost,getAuthority}", flow: "self -> result", view: host}
  - {call: "java.net.URL.{openConnection,openStream,getContent}", sink: url, at: self}
  - {call: java.net.ServerSocket.accept, returns: java.net.Socket}
  - {type: javax.net.ssl.SSLSocket, extends: java.net.Socket}
  - {call: java.net.Socket.getInputStream, source: remote}
  - {call: "java.net.{Datagram,Multicast}Socket.receive", source: remote, at: ["arg0[data][*]"]}
  - {call: java.net.DatagramPacket, new: record, returns: java.net.DatagramPacket, flow: "arg0 => result[data]"}
  - {call: java.net.DatagramPacket.getData, flow: "self[data] => result"}
  - {call: "java.nio.channels.SocketChannel.read", source: remote, at: ["arg0[*]"]}
  - {call: "java.net.DatagramPacket.{getLength,getOffset,getPort,getAddress,getSocketAddress}", clean: true}
  - {type: ["org.springframework.web.client.RestOperations"], extends: org.springframework.web.client.RestTemplate}
  - {call: org.springframework.boot.web.client.RestTemplateBuilder.build, returns: org.springframework.web.client.RestTemplate}
  - {call: "org.springframework.http.RequestEntity.{get,post,put,patch,delete,head}", new: record, returns: org.springframework.http.RequestEntity, flow: "arg0 => result[url]"}
  - {call: "org.springframework.http.RequestEntity.{header,headers,accept,contentType,body,build}", flow: "self => result"}
  - {call: ["java.net.http.HttpRequest.newBuilder", "java.net.http.HttpRequest.Builder.{GET,POST,PUT,DELETE,header,headers,timeout,version,method,uri}"], returns: java.net.http.HttpRequest.Builder, clean: true}
  - {call: "okhttp3.Request.Builder.{get,post,put,delete,header,addHeader,method,url}", returns: okhttp3.Request.Builder, clean: true}
  - {type: "org.springframework.web.{client.RestClient,reactive.function.client.WebClient}.Builder", extends: org.springframework.web.client.RestClient}
  - {call: "org.springframework.web.{client.RestClient,reactive.function.client.WebClient}.{create,builder,baseUrl,build,get,post,put,patch,delete,method}", returns: org.springframework.web.client.RestClient, clean: true}
  - {call: "{javax,jakarta}.ws.rs.client.ClientBuilder.newClient", returns: javax.ws.rs.client.Client}
  - call:
      - java.net.{Socket,InetSocketAddress,http.HttpRequest.newBuilder,http.HttpRequest.Builder.uri}
      - org.springframework.web.client.RestTemplate.{getForObject,getForEntity,postForObject,postForEntity,postForLocation,put,delete,patchForObject,headForHeaders,exchange,execute}
      - org.springframework.web.{client.RestClient,reactive.function.client.WebClient}.{create,baseUrl,uri}
      - org.apache.{http.client.methods,hc.client5.http.classic.methods}.Http{Get,Post,Put,Delete,Patch,Head}{,.setURI}
      - org.apache.{http.client.fluent.Request.Get,http.client.fluent.Request.Post,hc.client5.http.fluent.Request.get,hc.client5.http.fluent.Request.post}
      - org.apache.commons.httpclient.methods.{Get,Post}Method
      - okhttp3.Request.Builder.url
      - org.apache.{http.client.methods.RequestBuilder,hc.core5.http.io.support.ClassicRequestBuilder}.{get,post,put,delete}
      - retrofit2.Retrofit.Builder.baseUrl
      - com.mashape.unirest.http.Unirest.{get,post}
      - org.jsoup.Jsoup.connect
      - "{javax,jakarta}.ws.rs.client.Client.target"
      - cn.hutool.http.{HttpUtil,HttpRequest}.{get,post}
      - kong.unirest.Unirest.{get,post}
      - org.apache.commons.io.FileUtils.copyURLToFile
      - com.auth0.jwk.{UrlJwkProvider,JwkProviderBuilder}
    sink: url
  - {call: ["org.apache.commons.io.IOUtils.{toString,toByteArray}", "javax.imageio.ImageIO.read"], sink: url, when: {arg0: ["@java.net.URL", "@java.net.URI"]}}
  # Query parameters are encoded, and come after the host.
  - {call: ["org.springframework.web.util.UriComponentsBuilder.{fromHttpUrl,fromUriString,fromUri,fromPath}", "org.apache.{http.client.utils,hc.core5.net}.URIBuilder"], flow: "arg0 => result", returns: org.springframework.web.util.UriComponentsBuilder}
  - {call: org.springframework.web.util.UriComponentsBuilder.newInstance, returns: org.springframework.web.util.UriComponentsBuilder}
  - {call: "org.springframework.web.util.UriComponentsBuilder.{host,setHost}", intrinsic: concat, with: ["'https://'", arg0, "'/'"], returns: org.springframework.web.util.UriComponentsBuilder}
  - {call: "org.springframework.web.util.UriComponentsBuilder.{scheme,setScheme,port,setPort,fragment,queryParam,queryParams,query,path,pathSegment,addParameter,setParameter,setPath,encode,build,buildAndExpand,toUri,toUriString,toString}", flow: "self => result"}

  - type:
      - org.apache.{log4j.Logger,logging.log4j.Logger,commons.logging.Log}
      - java.util.logging.Logger
    extends: org.slf4j.Logger
  - {call: ["org.slf4j.LoggerFactory.getLogger", "org.apache.logging.log4j.LogManager.getLogger", "java.util.logging.Logger.getLogger"], returns: org.slf4j.Logger}
  - {call: ["org.slf4j.Logger.{trace,debug,info,warn,warning,error,fatal,severe,fine,log}", "java.lang.System.{out,err}.{print,println,printf}"], sink: log, at: args, shallow: true}
  - {call: org.slf4j.Logger.log, sink: log, at: "arg2[*]", shallow: true, when: {arg2: "@java.util.List"}}
