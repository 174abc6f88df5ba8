/*
 * On the judges int64_t is `long long`, even with 64 bits, and here it is `long`. So code such as
 * max(k, 1LL) needs this. A macro that gives the type itself would break std::int64_t.
 */
#include <inttypes.h>
#include <sys/types.h>
#ifdef __cplusplus
#if __cplusplus >= 201103L
#include <cinttypes>
#endif
#endif

typedef long long windows_int64_t;
typedef unsigned long long windows_uint64_t;
#ifdef __cplusplus
namespace std
{
using ::windows_int64_t;
using ::windows_uint64_t;
} // namespace std
#endif

#define int64_t windows_int64_t
#define int_fast64_t windows_int64_t
#define int_least64_t windows_int64_t
#define uint64_t windows_uint64_t
#define uint_fast64_t windows_uint64_t
#define uint_least64_t windows_uint64_t

#undef INT64_C
#undef UINT64_C
#undef INT64_MAX
#undef INT64_MIN
#undef UINT64_MAX
#define INT64_C(number) number##LL
#define UINT64_C(number) number##ULL
#define INT64_MAX 9223372036854775807LL
#define INT64_MIN (-INT64_MAX - 1)
#define UINT64_MAX 18446744073709551615ULL
