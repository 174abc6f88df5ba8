/* Makes a user's text fit to print. */
#define _DEFAULT_SOURCE
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "moves.h"

const char *quoted(const char *text)
{
    static char shown[64];
    int length = sprintf(shown, "\"");
    for (; *text && length < 50; text++)
        length += sprintf(shown + length, *text >= ' ' && *text <= '~' ? "%c" : "\\x%02x",
                          (unsigned char)*text);
    sprintf(shown + length, *text ? "...\"" : "\"");
    return shown;
}

void copy_printable(char *to, const char *name)
{
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0), usual = uselocale(utf8);
    const char *end = to + NAME_SIZE - MB_LEN_MAX;
    while (*name && to < end) {
        wchar_t letter;
        int length = mbtowc(&letter, name, MB_LEN_MAX);
        bool is_shown = length > 0 && iswprint((wint_t)letter);
        memcpy(to, is_shown ? name : "?", is_shown ? (size_t)length : 1);
        to += is_shown ? length : 1;
        name += length > 0 ? length : 1;
    }
    *to = '\0';
    uselocale(usual);
    if (utf8)
        freelocale(utf8);
}
