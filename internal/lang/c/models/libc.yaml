language: c
models:
  # Sources. The environment and local files are, like the command line, the user's own.
  - {call: ["<command line>", getopt, getopt_long], source: argv}
  # Some variables are there to name a program.
  - {call: [getenv, secure_getenv, _wgetenv, g_getenv], source: argv, unless: {arg0: "/^(SHELL|COMSPEC|EDITOR|VISUAL|PAGER|BROWSER)$/"}}
  - {value: optarg, source: argv}
  - {call: [getenv, secure_getenv, FCGX_GetParam], source: remote, when: {arg0: "/^(QUERY_STRING|PATH_INFO|PATH_TRANSLATED|REQUEST_URI|CONTENT_TYPE|REMOTE_USER|HTTP_(?:COOKIE|HOST|REFERER|USER_AGENT|ACCEPT|AUTHORIZATION|ORIGIN|X_).*)$/"}}
  - {call: [recv, recvfrom, recvmsg, read, _read, SSL_read, SSL_read_ex, BIO_read, BIO_gets, gnutls_record_recv, mbedtls_ssl_read, msgrcv, mq_receive], source: remote, at: arg1}
  - {call: [gets, gets_s, _getws], source: remote, at: [arg0, result]}
  - {call: [scanf, wscanf, scanf_s], source: remote, at: arg1+}
  - {call: [fgets, fgets_unlocked, fgetws, getline], source: remote, at: arg0, when: {arg2: "@stdin"}}
  - {call: fread, source: remote, at: arg0, when: {arg3: "@stdin"}}
  - {call: [fgets, fgets_unlocked, fgetws], source: argv, at: arg0}
  - {call: [fgets, fgets_unlocked, fgetws], flow: "arg0 -> result"}
  - {call: [getline, getdelim, fread], source: argv, at: arg0}
  - {call: [fscanf, fwscanf], source: argv, at: arg2+}
  - {call: [readline, getchar], source: remote}
  - {call: getpass, source: password}
  - {type: stdin, extends: FILE}

  # Buffers. A buffer's member "text" is the string in it.
  - {call: [malloc, calloc, alloca, _alloca, xmalloc, xcalloc, xzalloc, g_malloc, g_malloc0, kmalloc, kzalloc], new: record}
  - {call: [realloc, reallocarray, xrealloc, g_realloc], flow: "arg0 => result"}
  - {call: [strcpy, stpcpy, wcscpy, lstrcpy, lstrcpyA, lstrcpyW, strncpy, stpncpy, wcsncpy, strlcpy, g_strlcpy], intrinsic: concat, with: [arg1], flow: "result => arg0[text]"}
  - {call: [strcpy_s, strncpy_s, wcscpy_s], intrinsic: concat, with: [arg2], flow: "result => arg0[text]"}
  - {call: [strcat, strncat, wcscat, wcsncat, lstrcat, lstrcatA, lstrcatW, strlcat, g_strlcat], intrinsic: append, with: [arg0, arg1]}
  - {call: [strcat_s, strncat_s, wcscat_s], intrinsic: append, with: [arg0, arg2]}
  - {call: [memcpy, memmove, mempcpy, wmemcpy, wmemmove, CopyMemory], flow: ["arg1 -> arg0", "arg0 => result"]}
  - {call: bcopy, flow: "arg0 -> arg1"}
  - {call: [strdup, _strdup, wcsdup, strndup, strdupa, xstrdup, g_strdup, g_strndup], intrinsic: concat, with: [arg0]}
  - {call: [sprintf, wsprintfA, g_sprintf], intrinsic: format, with: [arg1, arg2+], flow: "result => arg0[text]"}
  - {call: [snprintf, _snprintf, sprintf_s, swprintf, _snwprintf, g_snprintf], intrinsic: format, with: [arg2, arg3+], flow: "result => arg0[text]"}
  - {call: vsprintf, intrinsic: format, with: [arg1, "arg2[0]", "arg2[1]", "arg2[2]", "arg2[3]"], flow: "result => arg0[text]"}
  - {call: [vsnprintf, _vsnprintf, vswprintf], intrinsic: format, with: [arg2, "arg3[0]", "arg3[1]", "arg3[2]", "arg3[3]"], flow: "result => arg0[text]"}
  - {call: asprintf, intrinsic: format, with: [arg1, arg2+], flow: "result => arg0"}
  - {call: vasprintf, intrinsic: format, with: [arg1, "arg2[0]", "arg2[1]", "arg2[2]", "arg2[3]"], flow: "result => arg0"}
  - {call: [xasprintf, g_strdup_printf], intrinsic: format, with: [arg0, arg1+]}
  - {call: g_strconcat, intrinsic: concat, with: [args]}
  - {call: g_build_filename, intrinsic: path-join, with: [args]}
  - {call: [sscanf, swscanf], flow: ["arg0 -> arg2", "arg0 -> arg3", "arg0 -> arg4", "arg0 -> arg5+"], piece: true,
     unless: {arg1: '/^[^%]*(%(\d*[lhz]*[diuxXofg]|\d*\[[-0-9a-zA-Z_]+\])[^%]*)+$/'}}
  - {call: [strsep, strchr, strrchr, strstr, strcasestr, strpbrk, memchr, wcschr, wcsstr], flow: "arg0 -> result", piece: true}
  - {call: strtok, flow: "arg0 => globals[strtok]", unless: {arg0: null}}
  - {call: strtok, flow: "globals[strtok] -> result", piece: true}
  - {call: [strtok_r, strtok_s], flow: "arg0 => arg2", unless: {arg0: null}}
  - {call: [strtok_r, strtok_s], flow: "arg2 -> result", piece: true}
  - {call: va_arg, flow: "arg0[*] => result"}

  # Results that are only numbers, and calls that keep nothing.
  - {call: [atoi, atol, atoll, atof, strtol, strtoll, strtoul, strtoull, strtod, strtoimax, strtoumax,
            ntohs, ntohl, "{be,le}{16,32,64}toh"], flow: "arg0 -> result", only: "[0-9]"}
  - call: [strlen, strnlen, wcslen, strspn, strcspn, free, memset, wmemset, bzero, close, fclose, puts, fputs, fwrite, write, send, perror,
           va_start, va_end, inet_ntoa, inet_ntop, strerror]
    clean: true
  - {call: [exit, _exit, _Exit, abort, err, errx, longjmp, siglongjmp, pthread_exit], exits: true}

  # Guards
  - {call: [strcmp, strcasecmp, wcscmp, _stricmp, g_strcmp0], guard: {value: arg0, equals: arg1, outcome: falsy}}
  - {call: [strncmp, strncasecmp, memcmp], guard: {value: arg0, prefix: arg1, outcome: falsy}}
  - {call: g_str_has_prefix, guard: {value: arg0, prefix: arg1}}
  - {call: [strstr, strcasestr, strchr, strrchr, memchr], guard: {value: arg0, contains: arg1}}
  - {call: strpbrk, guard: {value: arg0, any-of: arg1}}
  # A program counts letters and digits only to refuse text that has others.
  - {call: strspn, guard: {value: arg0, made-of: arg1, outcome: returns}, when: {arg1: "/[0-9a-z]{6}/"}}
  - {call: isdigit, guard: {value: arg0, only: "[0-9]"}}
  - {call: isxdigit, guard: {value: arg0, only: "[0-9a-fA-F]"}}
  - {call: [isalnum, isalpha, islower, isupper, g_ascii_isalnum], guard: {value: arg0, only: "[0-9a-zA-Z]"}}
  - {call: [inet_pton], guard: {value: arg1, only: "[0-9a-fA-F.:]"}}
  - {call: [inet_aton], guard: {value: arg0, only: "[0-9a-fA-F.]"}}

  # Format strings. With arguments after it, a parameter is the format of a wrapper.
  - {call: [printf, wprintf, printk, warn, warnx], sink: format, when: {arg1: absent}}
  - {call: [printf, wprintf, printk, warn, warnx, vprintf, vwprintf, vwarn, vwarnx, g_strdup_printf], sink: format, parameters: forwarded}
  - {call: [fprintf, fwprintf, dprintf, sprintf, asprintf, syslog, err, errx], sink: format, at: arg1, when: {arg2: absent}}
  - call: [fprintf, fwprintf, dprintf, sprintf, asprintf, syslog, err, errx, vfprintf, vfwprintf, vdprintf, vsprintf, vasprintf, vsyslog, verr, verrx]
    sink: format
    at: arg1
    parameters: forwarded
  - {call: [snprintf, _snprintf, swprintf, _snwprintf, sprintf_s, g_snprintf], sink: format, at: arg2, when: {arg3: absent}}
  - {call: [snprintf, _snprintf, swprintf, _snwprintf, sprintf_s, g_snprintf, vsnprintf, _vsnprintf, vswprintf, _vsnwprintf], sink: format, at: arg2, parameters: forwarded}
  - {call: [syslog], sink: log, at: arg1+}

  # Commands
  - {call: [system, popen, _popen, _wsystem, _wpopen, WinExec, wordexp, g_spawn_command_line_sync, g_spawn_command_line_async], sink: shell}
  - {call: [execl, execlp, execle, _execl, _execlp, _wexecl, _wexeclp], sink: shell, at: [arg0, arg2+], shape: argv, when: {arg2: ["-c", "/c"]}}
  - {call: [execv, execvp, execve, execvpe, _execv, _execvp, _wexecv, _wexecvp], sink: shell, at: arg1, shape: argv, when: {"arg1[1]": ["-c", "/c"]}}
  - {call: [_spawnl, _spawnlp, _wspawnl, _wspawnlp], sink: shell, at: [arg1, arg3+], shape: argv, when: {arg3: ["-c", "/c"]}}
  - {call: [_spawnv, _spawnvp, _wspawnv, _wspawnvp], sink: shell, at: arg2, shape: argv, when: {"arg2[1]": ["-c", "/c"]}}
  - {call: [CreateProcessA, CreateProcessW, CreateProcess], sink: shell, at: arg1}
  - {call: [g_shell_quote, shell_quote], flow: "arg0 -> result", safe: [shell.bare]}

  # Files
  - {call: [fopen, fopen64, freopen, open, open64, _open, _wopen, _wfopen, creat, opendir, unlink, remove, rmdir, mkdir, chmod, chown, truncate,
            CreateFileA, CreateFileW, CreateFile, DeleteFileA, g_file_get_contents, g_file_set_contents, gzopen], sink: path}
  - {call: [openat, unlinkat, mkdirat, fopen_s], sink: path, at: arg1}
  - {call: [rename, link, symlink], sink: path, at: [arg0, arg1]}
  - {call: [dlopen, LoadLibraryA, LoadLibraryW, LoadLibrary], sink: include}
  - {call: [basename, g_path_get_basename], flow: "arg0 -> result", safe: [path]}
  - {call: [realpath, canonicalize_file_name], flow: "arg0 -> result", view: canonical}
  - {call: realpath, flow: "result => arg1[text]"}

  - {call: [rand, random, drand48, lrand48, rand_r], flag: weak-random, near: secrets}
