package php

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// A keyedStore is a function that reads or writes values which outlive the request.
type keyedStore struct {
	table string
	// key is the position of the key. A writer's value follows it.
	key    int
	writes bool
	// byHandle: the key is an open file, which fopen's model gives its name.
	byHandle bool
}

const fileTable = "data_files"

var keyedStores = map[string]keyedStore{
	"get_option":        {table: "wp_options"},
	"add_option":        {table: "wp_options", writes: true},
	"update_option":     {table: "wp_options", writes: true},
	"get_post_meta":     {table: "wp_postmeta", key: 1},
	"add_post_meta":     {table: "wp_postmeta", key: 1, writes: true},
	"update_post_meta":  {table: "wp_postmeta", key: 1, writes: true},
	"get_user_meta":     {table: "wp_usermeta", key: 1},
	"add_user_meta":     {table: "wp_usermeta", key: 1, writes: true},
	"update_user_meta":  {table: "wp_usermeta", key: 1, writes: true},
	"session":           sessionReader,
	"file":              {table: fileTable},
	"file_get_contents": {table: fileTable},
	"file_put_contents": {table: fileTable, writes: true},
	"fgets":             {table: fileTable, byHandle: true},
	"fgetcsv":           {table: fileTable, byHandle: true},
	"fread":             {table: fileTable, byHandle: true},
	"fputcsv":           {table: fileTable, byHandle: true, writes: true},
	"fputs":             {table: fileTable, byHandle: true, writes: true},
	"fwrite":            {table: fileTable, byHandle: true, writes: true},
}

// sessionMethods are those of the objects that frameworks, and projects themselves, wrap the session in.
var sessionMethods = map[string]keyedStore{
	"get": sessionReader, "pull": sessionReader, "read": sessionReader, "userdata": sessionReader,
	"flashdata": sessionReader, "getflashdata": sessionReader,
	"put": sessionWriter, "set": sessionWriter, "write": sessionWriter, "set_userdata": sessionWriter,
	"flash": sessionWriter, "set_flashdata": sessionWriter, "setflashdata": sessionWriter,
}

var (
	sessionReader = keyedStore{table: "sessions"}
	sessionWriter = keyedStore{table: "sessions", writes: true}
)

// isSession reports whether a receiver is spelled as Session, $this->session, $request->getSession() or the like.
func isSession(receiver syntax.Node) bool {
	spelling := strings.TrimSuffix(receiver.Text(), "()")
	return strings.HasSuffix(spelling, "session") || strings.HasSuffix(spelling, "Session")
}

// accessStore makes a call and, if its key is known, also treats the store as a global
// array. What one request saves is then seen by those that read the same key.
func (l *lowerer) accessStore(c call, store keyedStore) ir.Value {
	result, args := l.emitWithArgs(c)
	if len(args) <= store.key {
		return result
	}
	key := args[store.key].Value
	if store.table == fileTable {
		key = l.fileKey(key, store)
	} else if !key.IsConst() {
		return result
	}
	table := l.Global(store.table)
	if store.table == fileTable && !store.writes {
		l.mentionDataFiles(table)
	}
	if !store.writes {
		return l.Unknown(result, l.Load(table, key))
	}
	if value := store.key + 1; value < len(args) {
		l.Store(table, key, l.Unknown(args[value].Value))
	}
	return result
}

// fileKey is a file's name. Where that is not known, readers and writers get keys that do not meet.
func (l *lowerer) fileKey(file ir.Value, store keyedStore) ir.Value {
	if store.byHandle {
		file = l.Field(file, "<name>")
	}
	otherwise := "<read>"
	if store.writes {
		otherwise = "<written>"
	}
	return l.Call(l.Global(dataFile), file, l.String(otherwise))
}

var dataFileName = lazyregexp.New(`['"]([\w./-]+\.(?:txt|csv|json|log|dat|db|html?))['"]`)

// maxDataFiles bounds the names that one read mentions.
const maxDataFiles = 4

// mentionDataFiles reads each name that the source spells out. The analysis finds
// the readers of what another script wrote by their literal keys, and fileKey gives none.
func (l *lowerer) mentionDataFiles(table ir.Value) {
	if l.dataFiles == nil {
		l.dataFiles = append([][]string{}, dataFileName.FindAllStringSubmatch(l.File.Source, maxDataFiles)...)
	}
	for _, match := range l.dataFiles {
		l.Field(table, match[1])
	}
}
