/*
 * What the judges' Windows compilers declare and ours do not. Each name has a line of its own,
 * which the judge leaves out if it clashes with the submission's own code.
 */
#ifndef WINDOWS_NAMES_H
#define WINDOWS_NAMES_H

/* Windows has no such functions, so programs use these names for their own variables. */
#define index index_of_posix
#define random random_of_posix
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#undef index
#undef random
#ifdef __cplusplus
/* Newer libraries break if `#pragma GCC target` comes before this. */
#include <string>
#endif

#define __int16 short
#define __int32 signed
#define __int64 long long
#define _int64 long long
#define __forceinline __inline__
#define __cdecl
#define _tmain main
#define TRUE 1
#define FALSE 0
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define _getchar_nolock getchar_unlocked
#define _putchar_nolock putchar_unlocked
#define printf_s printf
#define fprintf_s fprintf
#define _I64_MAX 9223372036854775807LL
#define _I64_MIN (-9223372036854775807LL - 1)
typedef char _TCHAR;
typedef int BOOL;
typedef unsigned DWORD;
typedef long long LONGLONG;
typedef unsigned long long ULONGLONG;

#ifdef __cplusplus
/* For an array, C++ needs no size. */
int sprintf_s(char *text, const char *format, ...) __asm__("sprintf");
int strcpy_s(char *to, const char *from) __asm__("strcpy");
extern "C" {
#else
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
#if defined __STRICT_ANSI__ && !defined __cplusplus
/* Plain C hides these here. */
#define M_E 2.7182818284590452354
#define M_PI 3.14159265358979323846
char *strdup(const char *text);
#endif
char *gets(char *line);
char *gets_s(char *line, size_t size);
int scanf_s(const char *format, ...);
int sscanf_s(const char *text, const char *format, ...);
int fscanf_s(FILE *file, const char *format, ...);
int sprintf_s(char *text, size_t size, const char *format, ...) __asm__("snprintf");
int strcpy_s(char *to, size_t size, const char *from);
unsigned GetTickCount(void);
int getch(void);
int _getch(void);
void Sleep(unsigned milliseconds);
char *itoa(int number, char *text, int base);
char *_itoa(int number, char *text, int base);
char *ltoa(long number, char *text, int base);
char *_ltoa(long number, char *text, int base);
char *ultoa(unsigned long number, char *text, int base);
char *_ultoa(unsigned long number, char *text, int base);
char *lltoa(long long number, char *text, int base);
char *_i64toa(long long number, char *text, int base);
char *ulltoa(unsigned long long number, char *text, int base);
char *_ui64toa(unsigned long long number, char *text, int base);
long long _atoi64(const char *text);
long long _abs64(long long number);
char *strrev(char *text);
char *_strrev(char *text);
char *strlwr(char *text);
char *_strlwr(char *text);
char *strupr(char *text);
char *_strupr(char *text);
int stricmp(const char *one, const char *other);
int _stricmp(const char *one, const char *other);
int strcmpi(const char *one, const char *other);
int _strcmpi(const char *one, const char *other);
int strnicmp(const char *one, const char *other, size_t most);
int _strnicmp(const char *one, const char *other, size_t most);
int memicmp(const void *one, const void *other, size_t size);
int _memicmp(const void *one, const void *other, size_t size);
char *strset(char *text, int letter);
char *_strset(char *text, int letter);
char *strnset(char *text, int letter, size_t most);
char *_strnset(char *text, int letter, size_t most);
char *_strdup(const char *text);
#ifdef __cplusplus
}
#endif

#endif
