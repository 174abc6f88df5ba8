/*
 * Two functions of GNU's library that contestants use. libc++ has a __gcd of its own, which takes
 * only unsigned numbers, so ours go by other names.
 */
#ifndef GNU_CONSTEXPR
#if __cplusplus >= 201103L
#define GNU_CONSTEXPR constexpr
#else
#define GNU_CONSTEXPR
#endif

namespace std
{
template <class T> GNU_CONSTEXPR T gnu_gcd(T a, T b)
{
    return b == 0 ? a : gnu_gcd<T>(b, a % b);
}

template <class T> GNU_CONSTEXPR T gnu_lg(T number)
{
    return 63 - __builtin_clzll(number);
}
} // namespace std

#define __gcd gnu_gcd
#define __lg gnu_lg
#endif
