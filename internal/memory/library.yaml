# What library functions do to memory. A function that is not listed may keep
# and change whatever it is given.
#
#   do        the operation; effects.go lists them. With none, only the keys below apply
#   to, from  the buffers that it writes and reads
#   count     how many characters or bytes; times multiplies it
#   size      the count, where that is fixed
#   format    the format of a printf or scanf
#   reads     strings that it reads        uses    pointers that must be valid
#   changes   what it overwrites           inputs  where it stores a new string from input
#   wide      it counts wchar_t            zeroes  new memory is zeroed
#   stack     new memory is in the frame   fails   the result may be null
#   input     the result is outside data   range   the lowest and highest result
#   returns   "to" if it returns that      unless  an exit that is skipped if this is zero

# An unknown function with one of these words in its name is taken not to return.
fatal-words: [die, fatal, panic, abort, exit, usage, bail, croak, throw, raise, longjmp, unreachable, oom, quit]

functions:
  - {call: [exit, _exit, _Exit, quick_exit, abort, longjmp, _longjmp, siglongjmp, pthread_exit, thrd_exit, err, errx, verr, verrx,
            __assert_fail, unreachable, trap, ExitProcess, ExitThread, g_error], do: exit}
  - {call: [error, error_at_line], do: exit, unless: arg0}

  # Allocation
  - {call: [malloc, valloc, kmalloc, kvmalloc, vmalloc, OPENSSL_malloc, g_try_malloc], do: allocate, count: arg0, fails: true}
  - {call: [kzalloc, kvzalloc, vzalloc, OPENSSL_zalloc], do: allocate, count: arg0, fails: true, zeroes: true}
  - {call: [calloc, kcalloc], do: allocate, count: arg0, times: arg1, fails: true, zeroes: true}
  - {call: [kmalloc_array], do: allocate, count: arg0, times: arg1, fails: true}
  - {call: [aligned_alloc, memalign], do: allocate, count: arg1, fails: true}
  - {call: [xmalloc, g_malloc], do: allocate, count: arg0}
  - {call: [xzalloc, g_malloc0], do: allocate, count: arg0, zeroes: true}
  - {call: [xcalloc], do: allocate, count: arg0, times: arg1, zeroes: true}
  - {call: [alloca, _alloca], do: allocate, count: arg0, stack: true}
  - {call: [realloc, krealloc], do: reallocate, from: arg0, count: arg1, fails: true}
  - {call: [reallocarray], do: reallocate, from: arg0, count: arg1, times: arg2, fails: true}
  - {call: [xrealloc, g_realloc], do: reallocate, from: arg0, count: arg1}
  - {call: [strdup, _strdup], do: duplicate, from: arg0, fails: true}
  - {call: [wcsdup, _wcsdup], do: duplicate, from: arg0, fails: true, wide: true}
  - {call: [strndup], do: duplicate, from: arg0, count: arg1, fails: true}
  - {call: [xstrdup], do: duplicate, from: arg0}
  - {call: [strdupa], do: duplicate, from: arg0, stack: true}
  - {call: [free, cfree, xfree, g_free, kfree, kvfree, vfree, OPENSSL_free], do: free, from: arg0}

  # Bytes
  - {call: [memcpy, memmove, CopyMemory, MoveMemory, RtlCopyMemory], do: copy, to: arg0, from: arg1, count: arg2, returns: to}
  - {call: [wmemcpy, wmemmove], do: copy, to: arg0, from: arg1, count: arg2, returns: to, wide: true}
  - {call: [mempcpy], do: copy, to: arg0, from: arg1, count: arg2}
  - {call: [bcopy], do: copy, to: arg1, from: arg0, count: arg2}
  - {call: [memset], do: fill, to: arg0, from: arg1, count: arg2, returns: to}
  - {call: [wmemset], do: fill, to: arg0, from: arg1, count: arg2, returns: to, wide: true}
  - {call: [bzero, explicit_bzero, ZeroMemory, SecureZeroMemory, OPENSSL_cleanse], do: fill, to: arg0, count: arg1}
  - {call: [memcmp, bcmp], do: compare, to: arg0, from: arg1, count: arg2}
  - {call: [memchr, memrchr], do: search, from: arg0, count: arg2}

  # Strings
  - {call: [strlen, lstrlenA], do: length, from: arg0}
  - {call: [wcslen, lstrlenW], do: length, from: arg0, wide: true}
  - {call: [strnlen, strnlen_s], do: length, from: arg0, count: arg1}
  - {call: [wcsnlen], do: length, from: arg0, count: arg1, wide: true}
  - {call: [strspn, strcspn], do: span, from: arg0}
  - {call: [strchr, strrchr, strstr, strcasestr, strpbrk], do: search, from: arg0}
  - {call: [wcschr, wcsrchr, wcsstr, wcspbrk], do: search, from: arg0, wide: true}
  - {call: [strtok], do: token, from: arg0, fails: true}
  - {call: [strtok_r, strtok_s], do: token, from: arg0, fails: true, changes: [arg2]}
  - {call: [strsep], do: separate, from: arg0}
  - {call: [strcpy, lstrcpy, lstrcpyA, _mbscpy], do: copy-text, to: arg0, from: arg1, returns: to}
  - {call: [stpcpy], do: copy-text, to: arg0, from: arg1}
  - {call: [wcscpy, lstrcpyW], do: copy-text, to: arg0, from: arg1, returns: to, wide: true}
  - {call: [strncpy], do: pad-text, to: arg0, from: arg1, count: arg2, returns: to}
  - {call: [stpncpy], do: pad-text, to: arg0, from: arg1, count: arg2}
  - {call: [wcsncpy], do: pad-text, to: arg0, from: arg1, count: arg2, returns: to, wide: true}
  - {call: [strcat, lstrcat, lstrcatA], do: append-text, to: arg0, from: arg1, returns: to}
  - {call: [wcscat, lstrcatW], do: append-text, to: arg0, from: arg1, returns: to, wide: true}
  - {call: [strncat], do: append-text, to: arg0, from: arg1, count: arg2, returns: to}
  - {call: [wcsncat], do: append-text, to: arg0, from: arg1, count: arg2, returns: to, wide: true}
  - {call: [strlcpy, g_strlcpy, strscpy], do: fit-text, to: arg0, from: arg1, count: arg2}
  - {call: [strcpy_s], do: fit-text, to: arg0, from: arg2, count: arg1}
  - {call: [strlcat, g_strlcat], do: bounded, to: arg0, count: arg2, reads: [arg1]}
  - {call: [getcwd, gethostname, strftime, strcat_s, strncpy_s, memcpy_s, _vsnprintf], do: bounded, to: arg0, count: arg1}
  - {call: [vsnprintf], do: format-list, to: arg0, count: arg1}
  - {call: [readlink, strerror_r], do: bounded, to: arg1, count: arg2}
  - {call: [realpath], do: bounded, to: arg1, size: 4096, reads: [arg0]}
  - {call: [inet_ntop], do: bounded, to: arg2, count: arg3}
  - {call: [strcmp, strcasecmp, strcoll, _stricmp], do: match, to: arg0, from: arg1}
  - {call: [wcscmp, wcscasecmp], do: match, to: arg0, from: arg1, wide: true}
  - {call: [strncmp, strncasecmp, _strnicmp], do: match, to: arg0, from: arg1, count: arg2}

  # Formats
  - {call: [printf, printk], do: format, format: arg0}
  - {call: [wprintf], do: format, format: arg0, wide: true}
  - {call: [fprintf], do: format, format: arg1, uses: [arg0]}
  - {call: [dprintf, syslog], do: format, format: arg1}
  - {call: [fwprintf], do: format, format: arg1, uses: [arg0], wide: true}
  - {call: [sprintf, vsprintf, wsprintfA, g_sprintf], do: format, to: arg0, format: arg1}
  - {call: [snprintf, _snprintf, sprintf_s, g_snprintf], do: format, to: arg0, count: arg1, format: arg2}
  - {call: [swprintf, _snwprintf], do: format, to: arg0, count: arg1, format: arg2, wide: true}
  - {call: [vprintf, vfprintf, vwprintf, vfwprintf, vsyslog, va_start, va_end]}
  - {call: [asprintf, vasprintf], do: format-new, to: arg0, format: arg1}
  - {call: [scanf], do: scan, format: arg0}
  - {call: [wscanf], do: scan, format: arg0, wide: true}
  - {call: [fscanf], do: scan, format: arg1, uses: [arg0]}
  - {call: [fwscanf], do: scan, format: arg1, uses: [arg0], wide: true}
  - {call: [sscanf], do: scan, from: arg0, format: arg1}
  - {call: [swscanf], do: scan, from: arg0, format: arg1, wide: true}

  # Input and output
  - {call: [gets], do: read-line, to: arg0}
  - {call: [_getws], do: read-line, to: arg0, wide: true}
  - {call: [fgets, fgets_unlocked], do: read-line, to: arg0, count: arg1, uses: [arg2]}
  - {call: [fgetws], do: read-line, to: arg0, count: arg1, uses: [arg2], wide: true}
  - {call: [getline, getdelim], inputs: [arg0], changes: [arg1], range: [-1, 2147483646]}
  - {call: [read, _read, pread, recv, SSL_read, BIO_read, gzread], do: receive, to: arg1, count: arg2, range: [-1]}
  - {call: [recvfrom], do: receive, to: arg1, count: arg2, range: [-1], changes: [arg4, arg5]}
  - {call: [recvmsg], do: receive-message, to: arg1, count: arg2, range: [-1]}
  - {call: [fread, fread_unlocked], do: receive, to: arg0, count: arg2, times: arg1, uses: [arg3]}
  - {call: [copy_from_user], do: receive, to: arg0, count: arg2}
  - {call: [write, _write, pwrite, send, sendto, SSL_write, BIO_write, copy_to_user], do: send, from: arg1, count: arg2, range: [-1]}
  - {call: [fwrite, fwrite_unlocked], do: send, from: arg0, count: arg2, times: arg1, uses: [arg3]}
  - {call: [getchar], input: true, range: [-1, 255]}
  - {call: [getc, fgetc, getc_unlocked], input: true, range: [-1, 255], uses: [arg0]}
  - {call: [getenv, secure_getenv, _wgetenv], do: pointer, from: arg0, input: true, fails: true}
  - {call: ["<command line>", readline], do: pointer, input: true}
  - {call: [fopen, popen, opendir], do: pointer, reads: [arg0], fails: true}
  - {call: [fdopen, tmpfile, getpwnam, getpwuid, getgrnam, getgrgid, gethostbyname], do: pointer, fails: true}
  - {call: [strerror, gettext], do: pointer}
  - {call: [fclose, pclose, closedir, fseek, rewind, feof, ferror, fileno], uses: [arg0]}
  - {call: [ftell, ftello], input: true, range: [0, 2147483646], uses: [arg0]}
  - {call: [readdir], do: entry, uses: [arg0]}
  - {call: [mmap], do: map, from: arg4}
  - {call: [getopt, getopt_long, getopt_long_only], do: option, input: true}
  - {call: [puts, open, unlink, remove, access, chdir, mkdir, rmdir, chmod, inet_addr], reads: [arg0]}
  - {call: [fputs], reads: [arg0], uses: [arg1]}
  - {call: [fputc, putc], uses: [arg1]}
  - {call: [stat, lstat], reads: [arg0], changes: [arg1]}
  - {call: [system, perror, putchar, fflush, close, closesocket, socket, listen, bind, connect, shutdown, sleep, usleep, srand, getpid,
            tolower, toupper, abs, labs, pthread_mutex_lock, pthread_mutex_unlock]}
  - {call: [time], changes: [arg0]}

  # Numbers
  - {call: [atoi], do: parse, from: arg0, range: [-2147483648, 2147483647]}
  - {call: [atol, atoll], do: parse, from: arg0, range: [-9223372036854775808, 9223372036854775807]}
  - {call: [strtol, strtoll, strtoimax], do: parse, from: arg0, changes: [arg1], range: [-9223372036854775808, 9223372036854775807]}
  - {call: [strtoul, strtoull, strtoumax], do: parse, from: arg0, changes: [arg1], range: [0, 9223372036854775807]}
  - {call: [ntohs, htons, be16toh, le16toh, bswap16], do: reorder, from: arg0, range: [0, 65535]}
  - {call: [ntohl, htonl, be32toh, le32toh, bswap32], do: reorder, from: arg0, range: [0, 4294967295]}
  - {call: [be64toh, le64toh, bswap64], do: reorder, from: arg0, range: [0, 9223372036854775807]}
  - {call: [rand, random], input: true, range: [0, 2147483647]}
  - {call: [isdigit], do: classify, from: arg0, range: [48, 57]}
  - {call: [isupper], do: classify, from: arg0, range: [65, 90]}
  - {call: [islower], do: classify, from: arg0, range: [97, 122]}
  - {call: [isalpha, isalnum, isxdigit, isspace, isblank, isprint, isgraph, ispunct], do: classify, from: arg0, range: [9, 126]}
