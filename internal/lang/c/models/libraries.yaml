language: c
models:
  # Databases
  - {call: [sqlite3_exec, sqlite3_prepare, sqlite3_prepare_v2, sqlite3_prepare_v3, sqlite3_get_table, mysql_query, mysql_real_query,
            mysql_send_query, mysql_stmt_prepare, PQexec, PQexecParams, PQsendQuery, PQsendQueryParams, SQLExecDirect, SQLExecDirectA,
            SQLPrepare, dbcmd], sink: sql, at: arg1}
  - {call: [PQprepare, PQsendPrepare, OCIStmtPrepare], sink: sql, at: arg2}
  - {call: sqlite3_mprintf, intrinsic: format, with: [arg0, arg1+], when: {arg0: "/%s/"}}
  - {call: sqlite3_mprintf, clean: true}
  - {call: sqlite3_snprintf, intrinsic: format, with: [arg2, arg3+], flow: "result => arg1[text]", when: {arg2: "/%s/"}}
  - {call: sqlite3_snprintf, clean: true}
  - {call: [mysql_real_escape_string, mysql_real_escape_string_quote, PQescapeStringConn], flow: "arg2 -> arg1", safe: [sql.quoted]}
  - {call: [mysql_escape_string, PQescapeString], flow: "arg1 -> arg0", safe: [sql.quoted]}
  - {call: [PQescapeLiteral, PQescapeIdentifier], flow: "arg1 -> result", safe: [sql]}
  - {call: [sqlite3_column_text, mysql_fetch_row, PQgetvalue], source: stored}

  # Servers
  - {call: [MHD_lookup_connection_value, evhttp_request_get_uri, evhttp_find_header, evbuffer_readln, evbuffer_pullup, mg_get_header,
            mg_http_get_header, mg_get_request_info, onion_request_get_query, onion_request_get_post], source: remote}
  - {call: [evbuffer_remove, bufferevent_read, zmq_recv, mg_read, cgiFormString, cgiFormStringNoNewlines], source: remote, at: arg1}
  - {call: mg_http_get_var, source: remote, at: arg2}
  - {call: [FCGX_GetStr, FCGX_GetLine], source: remote, at: arg0}
  - {call: [evhttp_uridecode, evhttp_decode_uri, g_uri_unescape_string], flow: "arg0 -> result", resets: true}
  - {call: curl_easy_unescape, flow: "arg1 -> result", resets: true}
  - {call: curl_easy_escape, flow: "arg1 -> result", only: "[0-9a-zA-Z%._~-]"}
  - {call: [archive_entry_pathname, zip_get_name], source: archive}

  # Directories, XML and interpreters
  - {call: [ldap_search, ldap_search_s, ldap_search_ext, ldap_search_ext_s, ldap_search_sA, ldap_search_ext_sA, ldap_search_ext_sW], sink: ldap, at: arg3}
  - {call: [xmlXPathEval, xmlXPathEvalExpression, xmlXPathCompile], sink: xpath}
  - {call: [luaL_dostring, luaL_loadstring, Tcl_Eval, duk_eval_string], sink: code, at: arg1}
  - {call: [PyRun_SimpleString, PyRun_String], sink: code}
  - {call: [xmlReadMemory], sink: xml, when: {arg4: "@XML_PARSE_NOENT"}}
  - {call: [xmlReadDoc], sink: xml, when: {arg3: "@XML_PARSE_NOENT"}}

  # libcurl and TLS
  - {type: [CURLOPT_URL, CURLOPT_SSL_VERIFYPEER, CURLOPT_SSL_VERIFYHOST, SSL_VERIFY_NONE, MBEDTLS_SSL_VERIFY_NONE, XML_PARSE_NOENT], extends: constant}
  - {call: curl_easy_setopt, sink: url, at: arg2, when: {arg1: "@CURLOPT_URL"}}
  - {call: curl_easy_setopt, flag: tls-verification-off, when: {arg1: ["@CURLOPT_SSL_VERIFYPEER", "@CURLOPT_SSL_VERIFYHOST"], arg2: 0}}
  - {call: [SSL_CTX_set_verify, SSL_set_verify], flag: tls-verification-off, when: {arg1: ["@SSL_VERIFY_NONE", 0]}}
  - {call: mbedtls_ssl_conf_authmode, flag: tls-verification-off, when: {arg1: "@MBEDTLS_SSL_VERIFY_NONE"}}

  # Cryptography
  - call: [MD2, MD4, MD5, SHA1, "{MD2,MD4,MD5,SHA1}_Init", "EVP_{md2,md4,md5,sha1}", "mbedtls_{md5,sha1}{,_ret,_starts}", "CC_{MD4,MD5,SHA1}{,_Init}"]
    flag: weak-hash
    unless-near: bookkeeping
  - {call: EVP_get_digestbyname, flag: weak-hash, when: {arg0: "/^(md[245]|sha-?1)$/"}}
  - {call: EVP_MD_fetch, flag: weak-hash, when: {arg1: "/^(md[245]|sha-?1)$/"}}
  - call: ["EVP_des_{ecb,cbc,cfb,ofb,ede,ede_cbc,ede3,ede3_cbc}", "EVP_{rc4,rc2_cbc,rc2_ecb,bf_cbc,bf_ecb}", "EVP_aes_{128,192,256}_ecb",
           "DES_{ecb,ncbc,cbc,ecb3,ede3_cbc}_encrypt", RC4, "BF_{ecb,cbc}_encrypt", AES_ecb_encrypt, "mbedtls_des{,3}_crypt_{ecb,cbc}", mbedtls_arc4_crypt]
    flag: weak-cipher
  - {call: EVP_get_cipherbyname, flag: weak-cipher, when: {arg0: "/^(des|rc[24]|bf)|ecb$/"}}
  - {call: EVP_CIPHER_fetch, flag: weak-cipher, when: {arg1: "/^(des|rc[24]|bf)|ecb$/"}}
  - {type: ["CALG_{MD2,MD4,MD5,SHA1,DES,3DES,RC2,RC4,RC5}", "GCRY_{MD_MD5,MD_SHA1,CIPHER_DES,CIPHER_ARCFOUR,CIPHER_MODE_ECB}", "G_CHECKSUM_{MD5,SHA1}"], extends: constant}
  - {call: CryptCreateHash, flag: weak-hash, when: {arg1: ["@CALG_MD2", "@CALG_MD4", "@CALG_MD5", "@CALG_SHA1"]}}
  - {call: [CryptDeriveKey, CryptGenKey], flag: weak-cipher, when: {arg1: ["@CALG_DES", "@CALG_3DES", "@CALG_RC2", "@CALG_RC4", "@CALG_RC5"]}}
  - {call: gcry_md_open, flag: weak-hash, when: {arg1: ["@GCRY_MD_MD5", "@GCRY_MD_SHA1"], arg2: 0}, unless-near: bookkeeping}
  - {call: [gcry_md_hash_buffer, g_checksum_new, g_compute_checksum_for_string], flag: weak-hash, unless-near: bookkeeping,
     when: {arg0: ["@GCRY_MD_MD5", "@GCRY_MD_SHA1", "@G_CHECKSUM_MD5", "@G_CHECKSUM_SHA1"]}}
  - {call: gcry_cipher_open, flag: weak-cipher, when: {arg1: ["@GCRY_CIPHER_DES", "@GCRY_CIPHER_ARCFOUR"]}}
  - {call: gcry_cipher_open, flag: weak-cipher, when: {arg2: "@GCRY_CIPHER_MODE_ECB"}}
