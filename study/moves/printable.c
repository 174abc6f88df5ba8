/* Makes a user's text fit to print. */
#include "moves.h"

#include <locale.h>
#include <wctype.h>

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
    setlocale(LC_CTYPE, "C.UTF-8");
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
    setlocale(LC_CTYPE, "C");
}
