from bottle import debug, request, response, route, static_file, template


@route("/pages/<name>")
def page(name):
    response.set_header("X-Page", name)  # want: header-injection
    if request.query.plain:
        return template("<h1>{{name}}</h1>", name=name)
    return template("<h1>{{!name}}</h1>", name=name)  # want: xss


@route("/files")
def download():
    if request.query.folder:
        return static_file("index.txt", root=request.query.folder)  # want: path-traversal
    return static_file(request.query.name, root="files")


@route("/upload")
def upload():
    sent = request.files.get("file")
    sent.save("pages/" + sent.raw_filename)  # want: upload-path


debug(True)  # want: debug-mode
