/* The functions of names.h. They are weak, so a submission's own function takes their place. */
#include <stdarg.h>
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

/* Only base 10 has a sign. In the others a negative number shows its bits under `mask`. */
static char *spell(long long number, unsigned long long mask, char *text, int base)
{
    int has_sign = number < 0 && base == 10, length = 0;
    unsigned long long rest = has_sign ? -(unsigned long long)number : number & mask;
    do
        text[length++] = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
    while ((rest /= base) > 0);
    if (has_sign)
        text[length++] = '-';
    text[length] = '\0';
    return reverse(text);
}

WEAK char *itoa(int number, char *text, int base)
{
    return spell(number, ~0U, text, base);
}

WEAK char *ltoa(long number, char *text, int base)
{
    return spell(number, ~0UL, text, base);
}

WEAK char *_i64toa(long long number, char *text, int base)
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

int _getch(void) SAME_AS(getch);
char *_itoa(int number, char *text, int base) SAME_AS(itoa);
char *strrev(char *text) SAME_AS(reverse);
char *_strrev(char *text) SAME_AS(reverse);
