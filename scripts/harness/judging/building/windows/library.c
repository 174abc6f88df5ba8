/* The functions of names.h. They are weak, so a submission's own function takes their place. */
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <time.h>

#include "names.h"

#define WEAK __attribute__((weak))
#define SAME_AS(name) __attribute__((weak, alias(#name)))
#define MOST_TARGETS 12

WEAK char *gets_s(char *line, size_t size)
{
    if (!fgets(line, (int)size, stdin))
        return NULL;
    line[strcspn(line, "\n")] = '\0';
    return line;
}

/* The _s functions take a size after the target of each %s, %c and %[. */
static void list_targets(const char *format, va_list arguments, void **targets)
{
    for (int count = 0; count < MOST_TARGETS && (format = strchr(format, '%')) && *++format;) {
        int is_stored = *format != '*' && *format != '%';
        format += strspn(format, "*0123456789IhlL");
        if (is_stored)
            targets[count++] = va_arg(arguments, void *);
        if (is_stored && strchr("sc[", *format))
            (void)va_arg(arguments, unsigned);
        format += *format != '\0';
    }
}

#define SCAN_WITH(function, source)                                                                \
    void *t[MOST_TARGETS] = {0};                                                                   \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    list_targets(format, arguments, t);                                                            \
    va_end(arguments);                                                                             \
    return function(source, format, t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7], t[8], t[9],    \
                    t[10], t[11])

WEAK int scanf_s(const char *format, ...)
{
    SCAN_WITH(fscanf, stdin);
}

WEAK int sscanf_s(const char *text, const char *format, ...)
{
    SCAN_WITH(sscanf, text);
}

WEAK int fscanf_s(FILE *file, const char *format, ...)
{
    SCAN_WITH(fscanf, file);
}

WEAK int strcpy_s(char *to, size_t size, const char *from)
{
    return (size_t)snprintf(to, size, "%s", from) >= size;
}

WEAK unsigned GetTickCount(void)
{
    return (unsigned)(clock() / (CLOCKS_PER_SEC / 1000));
}

/* These only keep a window open, and a judge has none. */
WEAK int getch(void)
{
    return 0;
}

WEAK void Sleep(unsigned milliseconds)
{
    (void)milliseconds;
}

static char *reverse(char *text)
{
    for (size_t left = 0, right = strlen(text); left + 1 < right; left++, right--) {
        char kept = text[left];
        text[left] = text[right - 1];
        text[right - 1] = kept;
    }
    return text;
}

static char *spell_unsigned(unsigned long long number, char *text, int base)
{
    int length = 0;
    do
        text[length++] = "0123456789abcdefghijklmnopqrstuvwxyz"[number % base];
    while ((number /= base) > 0);
    text[length] = '\0';
    return reverse(text);
}

/* Only base 10 has a sign. In the others a negative number shows its bits under `mask`. */
static char *spell(long long number, unsigned long long mask, char *text, int base)
{
    if (number >= 0 || base != 10)
        return spell_unsigned(number & mask, text, base);
    text[0] = '-';
    spell_unsigned(-(unsigned long long)number, text + 1, base);
    return text;
}

WEAK char *itoa(int number, char *text, int base)
{
    return spell(number, ~0U, text, base);
}

WEAK char *ltoa(long number, char *text, int base)
{
    return spell(number, ~0UL, text, base);
}

WEAK char *ultoa(unsigned long number, char *text, int base)
{
    return spell_unsigned(number, text, base);
}

WEAK char *lltoa(long long number, char *text, int base)
{
    return spell(number, ~0ULL, text, base);
}

WEAK long long _atoi64(const char *text)
{
    return atoll(text);
}

WEAK long long _abs64(long long number)
{
    return llabs(number);
}

WEAK char *strlwr(char *text)
{
    for (char *at = text; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return text;
}

WEAK char *strupr(char *text)
{
    for (char *at = text; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    return text;
}

/* Not by strncasecmp, which a submission may itself define by one of these. */
static int compare_in_lower_case(const void *one, const void *other, size_t most, bool is_text)
{
    const unsigned char *left = one, *right = other;
    for (size_t i = 0; i < most; i++) {
        int difference = tolower(left[i]) - tolower(right[i]);
        if (difference != 0 || (is_text && left[i] == '\0'))
            return difference;
    }
    return 0;
}

WEAK int stricmp(const char *one, const char *other)
{
    return compare_in_lower_case(one, other, SIZE_MAX, true);
}

WEAK int strnicmp(const char *one, const char *other, size_t most)
{
    return compare_in_lower_case(one, other, most, true);
}

WEAK int memicmp(const void *one, const void *other, size_t size)
{
    return compare_in_lower_case(one, other, size, false);
}

WEAK char *strset(char *text, int letter)
{
    return memset(text, letter, strlen(text));
}

WEAK char *strnset(char *text, int letter, size_t most)
{
    for (size_t i = 0; i < most && text[i]; i++)
        text[i] = (char)letter;
    return text;
}

WEAK char *_strdup(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

int _getch(void) SAME_AS(getch);
char *_itoa(int number, char *text, int base) SAME_AS(itoa);
char *_ltoa(long number, char *text, int base) SAME_AS(ltoa);
char *_ultoa(unsigned long number, char *text, int base) SAME_AS(ultoa);
char *_i64toa(long long number, char *text, int base) SAME_AS(lltoa);
char *ulltoa(unsigned long long number, char *text, int base) SAME_AS(spell_unsigned);
char *_ui64toa(unsigned long long number, char *text, int base) SAME_AS(spell_unsigned);
char *strrev(char *text) SAME_AS(reverse);
char *_strrev(char *text) SAME_AS(reverse);
char *_strlwr(char *text) SAME_AS(strlwr);
char *_strupr(char *text) SAME_AS(strupr);
int _stricmp(const char *one, const char *other) SAME_AS(stricmp);
int strcmpi(const char *one, const char *other) SAME_AS(stricmp);
int _strcmpi(const char *one, const char *other) SAME_AS(stricmp);
int _strnicmp(const char *one, const char *other, size_t most) SAME_AS(strnicmp);
int _memicmp(const void *one, const void *other, size_t size) SAME_AS(memicmp);
char *_strset(char *text, int letter) SAME_AS(strset);
char *_strnset(char *text, int letter, size_t most) SAME_AS(strnset);
