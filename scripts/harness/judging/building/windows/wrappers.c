/*
 * Library functions that behave differently on Windows. Under the linker's --wrap, a call of
 * `name` comes to __wrap_name, unless the submission defines `name` itself.
 */
#define _DEFAULT_SOURCE
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

int __real_system(const char *command);
int __real_vfscanf(FILE *file, const char *format, va_list arguments);
int __real_vsscanf(const char *text, const char *format, va_list arguments);
int __real_vfprintf(FILE *file, const char *format, va_list arguments);
int __real_vsprintf(char *text, const char *format, va_list arguments);
int __real_vsnprintf(char *text, size_t size, const char *format, va_list arguments);

/* The dots tell this string from the submission's own, which the judge looks for. */
int __wrap_system(const char *command)
{
    return command && strncasecmp(command, "pause...", 5) == 0 ? 0 : __real_system(command);
}

/* The format with ll for each I64. Good until the next call. */
static const char *translated(const char *format)
{
    static _Thread_local char *copy;
    if (!strstr(format, "I64"))
        return format;
    free(copy);
    copy = strdup(format);
    if (!copy)
        abort();
    for (char *at = copy; (at = strchr(at, '%')) && *++at; at++) {
        at += strspn(at, "-+ #0123456789.*");
        if (strncmp(at, "I64", 3) == 0) {
            memmove(at + 2, at + 3, strlen(at + 2));
            at[0] = at[1] = 'l';
        }
        at -= *at == '\0';
    }
    return copy;
}

/* Defines the wrappers of `name` and of its v form. The last arguments are their parameters. */
#define WRAP(name, call, ...)                                                                      \
    int __wrap_v##name(__VA_ARGS__, va_list arguments)                                             \
    {                                                                                              \
        format = translated(format);                                                               \
        return call;                                                                               \
    }                                                                                              \
    int __wrap_##name(__VA_ARGS__, ...)                                                            \
    {                                                                                              \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        format = translated(format);                                                               \
        int result = call;                                                                         \
        va_end(arguments);                                                                         \
        return result;                                                                             \
    }

WRAP(scanf, __real_vfscanf(stdin, format, arguments), const char *format)
WRAP(fscanf, __real_vfscanf(file, format, arguments), FILE *file, const char *format)
WRAP(sscanf, __real_vsscanf(text, format, arguments), const char *text, const char *format)
WRAP(printf, __real_vfprintf(stdout, format, arguments), const char *format)
WRAP(fprintf, __real_vfprintf(file, format, arguments), FILE *file, const char *format)
WRAP(sprintf, __real_vsprintf(text, format, arguments), char *text, const char *format)
WRAP(snprintf, __real_vsnprintf(text, size, format, arguments), char *text, size_t size,
     const char *format)
