/* What the scan assumes of the system's headers: a 64-bit Linux with GNU C.
   A project's own definitions replace these. */

#define __STDC__ 1
#define __STDC_VERSION__ 201710L
#define __GNUC__ 12
#define __GNUC_MINOR__ 0
#define __linux__ 1
#define __unix__ 1
#define __x86_64__ 1
#define __LP64__ 1
#define __FILE__ "file"
#define __LINE__ 1

/* Annotations, which only get in the parser's way. */
#define __attribute__(...)
#define __attribute(...)
#define __declspec(...)
#define _Pragma(...)
#define _Alignas(...)
#define _Static_assert(...)
#define static_assert(...)
#define __extension__
#define __restrict
#define __restrict__
#define __inline inline
#define __inline__ inline
#define __always_inline inline
#define __const const
#define __signed__ signed
#define __volatile__ volatile
#define _Thread_local
#define __thread
#define _Complex
#define _Nullable
#define _Nonnull
#define __cdecl
#define __stdcall
#define WINAPI
#define CALLBACK
#define APIENTRY
#define __THROW
#define __wur
#define __nonnull(...)
#define __BEGIN_DECLS
#define __END_DECLS
#define G_BEGIN_DECLS
#define G_END_DECLS
#define __user
#define __iomem
#define __force
#define __rcu
#define __init
#define __exit
#define __packed
#define __maybe_unused
#define __must_check
#define __read_mostly
#define __typeof__ typeof
#define __typeof typeof
#define __asm asm
#define __asm__ asm
#define _Alignof alignof
#define __alignof alignof
#define __alignof__ alignof
#define __builtin_offsetof offsetof
#define __int64 long long

// The parser knows NULL.
#define NULL NULL
#define nullptr NULL
#define true 1
#define false 0
#define TRUE 1
#define FALSE 0
#define EOF (-1)
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define STDIN_FILENO 0
#define BUFSIZ 8192
#define PATH_MAX 4096
#define MAXPATHLEN 4096
#define FILENAME_MAX 4096
#define MAX_PATH 260
#define NAME_MAX 255
#define LINE_MAX 2048
#define HOST_NAME_MAX 64
#define IFNAMSIZ 16
#define INET_ADDRSTRLEN 16
#define INET6_ADDRSTRLEN 46
#define EPERM 1
#define ENOENT 2
#define EIO 5
#define E2BIG 7
#define EAGAIN 11
#define ENOMEM 12
#define EFAULT 14
#define EBUSY 16
#define ENODEV 19
#define EINVAL 22
#define ENOSPC 28
#define ERANGE 34
#define ENAMETOOLONG 36
#define EOVERFLOW 75

#define CHAR_BIT 8
#define CHAR_MAX 127
#define SCHAR_MAX 127
#define UCHAR_MAX 255
#define SHRT_MAX 32767
#define SHRT_MIN (-32768)
#define USHRT_MAX 65535
#define INT_MAX 2147483647
#define INT_MIN (-2147483647 - 1)
#define UINT_MAX 4294967295U
#define LONG_MAX 9223372036854775807L
#define LONG_MIN (-LONG_MAX - 1)
#define ULONG_MAX 18446744073709551615UL
#define LLONG_MAX LONG_MAX
#define LLONG_MIN LONG_MIN
#define ULLONG_MAX ULONG_MAX
#define SIZE_MAX ULONG_MAX
#define SSIZE_MAX LONG_MAX
#define PTRDIFF_MAX LONG_MAX
#define INT8_MAX 127
#define UINT8_MAX 255
#define INT16_MAX 32767
#define UINT16_MAX 65535
#define INT32_MAX INT_MAX
#define INT32_MIN INT_MIN
#define UINT32_MAX UINT_MAX
#define INT64_MAX LONG_MAX
#define UINT64_MAX ULONG_MAX
#define RAND_MAX INT_MAX

#define PRId32 "d"
#define PRIu32 "u"
#define PRIx32 "x"
#define PRId64 "ld"
#define PRIu64 "lu"
#define PRIx64 "lx"
#define PRIdMAX "ld"
#define PRIuMAX "lu"

#define assert(condition) ((condition) ? (void)0 : abort())
#define g_assert(condition) assert(condition)
#define BUG_ON(condition) assert(!(condition))
#define g_return_if_fail(condition) if (!(condition)) return
#define g_return_val_if_fail(condition, value) if (!(condition)) return (value)
#define __builtin_expect(value, expected) (value)
#define __glibc_likely(value) (value)
#define __glibc_unlikely(value) (value)
#define likely(value) (value)
#define unlikely(value) (value)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))
#define G_N_ELEMENTS(array) ARRAY_SIZE(array)
#define _countof(array) ARRAY_SIZE(array)
#define va_arg(list, type) ((type)__builtin_va_arg(list))
#define TEMP_FAILURE_RETRY(call) (call)

typedef unsigned char uint8_t, u8, __u8, u_char, u_int8_t, guchar, guint8, BYTE;
typedef unsigned short uint16_t, u16, __u16, __be16, __le16, u_short, u_int16_t, guint16, char16_t, WORD;
typedef unsigned int uint32_t, u32, __u32, __be32, __le32, u_int, u_int32_t, guint, guint32, char32_t, DWORD, UINT,
    socklen_t, mode_t, uid_t, gid_t, wint_t;
typedef unsigned long uint64_t, u64, __u64, u_long, u_int64_t, guint64, size_t, gsize, uintptr_t, uintmax_t;
typedef signed char int8_t, s8;
typedef short int16_t, s16;
typedef int int32_t, s32, gint, gboolean, wchar_t, pid_t, BOOL;
typedef long int64_t, s64, ssize_t, ptrdiff_t, intptr_t, intmax_t, off_t, time_t;
typedef char gchar, CHAR;

struct sockaddr_un { unsigned short sun_family; char sun_path[108]; };
struct dirent { unsigned long d_ino; long d_off; unsigned short d_reclen; unsigned char d_type; char d_name[256]; };
struct iovec { void *iov_base; size_t iov_len; };
struct msghdr { void *msg_name; socklen_t msg_namelen; struct iovec *msg_iov; size_t msg_iovlen;
    void *msg_control; size_t msg_controllen; int msg_flags; };
