package java

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// A JSP is lowered as the servlet that a container makes of its scriptlets.
// Its tags and ${…} expressions are the template front end's.

var pageExtensions = []string{".jsp", ".jspf"}

// HostExtensions lists the pages whose scriptlets Lower reads too.
func (frontend) HostExtensions() []string { return pageExtensions }

// Reads leaves out the pages that have no Java in them.
func (frontend) Reads(file, source string) bool {
	return !isPage(file) || scriptletStart.MatchString(source)
}

func isPage(file string) bool {
	return slices.Contains(pageExtensions, strings.ToLower(path.Ext(file)))
}

var (
	scriptletStart = lazyregexp.New(`<%[^@-]`)
	pageTag        = lazyregexp.New(`(?s)<%--.*?(?:--%>|$)|<%.*?%>`)
	openAction     = lazyregexp.New(`<\w+:[^<>]*$`)
	pageImport     = lazyregexp.New(`<%@\s*page\b[^%]*?\bimport\s*=\s*["']([^"']*)`)
	pageInclude    = lazyregexp.New(`<%@\s*include\s+file\s*=\s*["']([^"']*)`)
	pageType       = lazyregexp.New(`<%@\s*page\b[^%]*?\bcontentType\s*=\s*["']([^"']*)`)
	beanAction     = lazyregexp.New(`<jsp:(useBean|setProperty)\b[^<>]*`)
	beanAttribute  = lazyregexp.New(`(\w+)\s*=\s*["']([^"']*)`)
)

// pageOutput is the method that stands for <%= … %>. With its bracket it has to fit in the tag's place.
const pageOutput = "$"

// printInPlace stands, for models, for output that carries its own context.
const printInPlace = "printExpression"

const htmlEscaper = "org.springframework.web.util.HtmlUtils.htmlEscape"

// scriptletsOf blanks all of a page but its Java, which keeps its offsets.
func scriptletsOf(page string) string {
	code := bytes.Repeat([]byte{' '}, len(page))
	textStart, inAction := 0, false
	for _, tag := range pageTag.FindAllStringIndex(page, -1) {
		start, end := tag[0], tag[1]
		if text := page[textStart:start]; strings.ContainsAny(text, "<>") {
			inAction = openAction.MatchString(text)
		}
		textStart = end
		opener, closer := "  ", "\n " // the break ends a // comment
		switch mark := page[start+len("<%")]; {
		case mark == '@' || mark == '-':
			continue
		case mark == '!':
			opener = "   "
		case mark == '=' && inAction: // the value goes to the tag, not to the page
			opener, closer = "  (", ");"
		case mark == '=':
			opener, closer = pageOutput+"( ", ");"
		}
		copy(code[start:], page[start:end])
		copy(code[start:], opener)
		copy(code[end-len(closer):], closer)
	}
	return string(code)
}

func (l *lowerer) readPageImports() {
	l.wildcards = append(l.wildcards, "javax.servlet", "javax.servlet.http", "javax.servlet.jsp")
	l.importFrom(l.b.File.Source)
	for _, directive := range pageInclude.FindAllStringSubmatch(l.b.File.Source, -1) {
		if file := l.includedPage(directive[1]); l.project.Has(file) {
			included, _ := l.project.Read(file) // reported when the file's own turn comes
			l.importFrom(included)
		}
	}
}

// includedPage finds a file beside the page or, as the application's root is not known, beside a folder above it.
func (l *lowerer) includedPage(name string) string {
	folder := path.Dir(l.b.File.Path)
	for !l.project.Has(path.Join(folder, name)) && folder != path.Dir(folder) {
		folder = path.Dir(folder)
	}
	return path.Join(folder, name)
}

func (l *lowerer) importFrom(page string) {
	for _, directive := range pageImport.FindAllStringSubmatch(page, -1) {
		for name := range strings.SplitSeq(directive[1], ",") {
			name = strings.Trim(name, " \t\n;")
			if owner, simple := splitLast(name); simple == "*" {
				l.wildcards = append(l.wildcards, owner)
			} else {
				l.single[simple] = name
			}
		}
	}
}

func (l *lowerer) lowerPage(root syntax.Node) {
	l.readPageImports()
	l.markup = pageTag.ReplaceAllStringFunc(l.b.File.Source, func(tag string) string { return strings.Repeat("x", len(tag)) })
	var members, statements []syntax.Node
	for _, n := range flatten(nil, root) {
		if n.Kind() == "method_declaration" || isClassDeclaration(n.Kind()) {
			members = append(members, n)
		} else {
			statements = append(statements, n)
		}
	}
	page := l.newClass(root, nil, "")
	page.bases, page.extends = []string{"javax.servlet.jsp.HttpJspPage"}, true
	l.collectMembers(page, members)
	l.defineClasses(page)
	l.addMethod(page, &ir.Func{Name: "_jspService", Kind: ir.MethodFunc, Span: root.Span()}, func() {
		l.declareImplicitObjects(root)
		l.declareBeans()
		for _, statement := range statements {
			l.statement(statement)
		}
	})
}

// provide declares a variable that a page has without a declaration in Java.
func (l *lowerer) provide(name, typeName string, value ir.Value) ir.Value {
	v := l.declare(name, l.typeNamed(typeName))
	l.b.Set(v.variable, l.coerce(value, v.typ))
	return l.b.Get(v.variable)
}

func (l *lowerer) declareImplicitObjects(root syntax.Node) {
	const requestType, responseType = "javax.servlet.http.HttpServletRequest", "javax.servlet.http.HttpServletResponse"
	request := l.at(root).Param(ir.ParamDecl{Name: "request", Type: l.nameOf(requestType)})
	response := l.b.Param(ir.ParamDecl{Name: "response", Type: l.nameOf(responseType)})
	request, response = l.provide("request", requestType, request), l.provide("response", responseType, response)
	if directive := pageType.FindStringSubmatch(l.b.File.Source); directive != nil {
		l.b.CallMethod(response, "setContentType", l.b.String(directive[1]))
	}
	l.provide("out", "javax.servlet.jsp.JspWriter", l.b.CallMethod(response, "getWriter"))
	l.provide("session", "javax.servlet.http.HttpSession", l.b.CallMethod(request, "getSession"))
	l.provide("application", "javax.servlet.ServletContext", l.b.Unknown())
	l.provide("pageContext", "javax.servlet.jsp.PageContext", l.b.Unknown())
	l.provide("exception", "java.lang.Throwable", l.b.Unknown())
	l.locals["exception"].caught = true
}

// declareBeans lowers <jsp:useBean>, and the <jsp:setProperty> that fills one from the request.
func (l *lowerer) declareBeans() {
	source := l.b.File.Source
	for _, at := range beanAction.FindAllStringIndex(source, -1) {
		attributes := map[string]string{}
		for _, pair := range beanAttribute.FindAllStringSubmatch(source[at[0]:at[1]], -1) {
			attributes[pair[1]] = pair[2]
		}
		l.b.At(ir.Span{Start: uint32(at[0]), End: uint32(at[1])})
		if attributes["id"] != "" && attributes["class"] != "" {
			l.provide(attributes["id"], attributes["class"], l.b.Unknown())
		} else if bean := l.locals[attributes["name"]]; bean != nil && attributes["value"] == "" {
			l.b.Set(bean.variable, l.coerce(l.b.CallMethod(l.b.Get(l.locals["request"].variable), "getParameterMap"), bean.typ))
		}
	}
}

// pageExpression lowers <%= … %> as out.print(…).
func (l *lowerer) pageExpression(call syntax.Node, args []ir.Arg) (result ir.Value, ok bool) {
	out := l.locals["out"]
	if out == nil || len(args) != 1 || !isPage(l.b.File.Path) {
		return ir.None, false
	}
	tag := call.Span()
	tag.End++ // the whole tag, as the template front end reports it
	value := l.asText(call.Field("arguments").Child(0), args[0].Value)
	text := l.b.At(tag).Concat(l.b.String(openMarkup(l.markup[:tag.Start])), value)
	return l.b.CallMethod(l.b.Get(out.variable), printInPlace, text), true
}

// maxOpenMarkup is how far back the start of a tag or script is looked for.
const maxOpenMarkup = 2 << 10

// openMarkup returns the script or tag that is unfinished at the end of a page's text, or "".
func openMarkup(page string) string {
	page = strings.ToLower(page[max(0, len(page)-maxOpenMarkup):])
	if start := strings.LastIndex(page, "<script"); start > strings.LastIndex(page, "</script") {
		return page[start:]
	}
	if start := strings.LastIndexByte(page, '<'); start > strings.LastIndexByte(page, '>') {
		return page[start:]
	}
	return ""
}
