/* Splits stdin into lines, and gives the wide blanks and marks in them their plain forms. */
#include "inner.h"

/* Room for the longest table of Nim, with a comma and a blank after each value. */
#define LONGEST_LINE 250000000
/* An input without end must meet its own limit before its copy has used up the memory. */
#define LONGEST_COPY 100000000

static const struct {
    const char *wide;
    char plain;
} plain_forms[] = {{"\xef\xbb\xbf", ' '},  /* a BOM */
                   {"\xc2\xa0", ' '},      /* a no-break space */
                   {"\xe3\x80\x80", ' '},  /* a full-width space */
                   {"\xef\xbc\x8c", ','},  /* a full-width comma */
                   {"\xef\xbc\x9a", ':'}}; /* a full-width colon */

typedef struct {
    ARRAY(char) bytes;
    number next;
    bool has_stopped, was_too_long;
} input_copy;
static input_copy kept;

bool rewind_input(void)
{
    if (kept.was_too_long)
        remark("in a table of over %d bytes, a word with capitals such as Win is no value\n",
               LONGEST_COPY);
    if (kept.has_stopped)
        return false;
    kept.next = 0;
    stop_keeping_input();
    return true;
}

void stop_keeping_input(void)
{
    kept.has_stopped = true;
}

static void keep(char byte)
{
    if (kept.bytes.size < LONGEST_COPY) {
        PUSH(kept.bytes, byte);
        kept.next++;
    } else {
        free(kept.bytes.at);
        kept = (input_copy){.has_stopped = true, .was_too_long = true};
    }
}

static int next_byte(void)
{
    if (kept.next < kept.bytes.size)
        return (unsigned char)kept.bytes.at[kept.next++];
    int byte = getchar_unlocked();
    /* CRLF and CR become LF. */
    if (byte == '\r' && (byte = getchar_unlocked()) != '\n') {
        ungetc(byte, stdin);
        byte = '\n';
    }
    if (byte != EOF && !kept.has_stopped)
        keep((char)byte);
    return byte;
}

static void make_last_character_plain(text_line *line)
{
    for (size_t i = 0; i < COUNT(plain_forms); i++) {
        number start = line->size - (number)strlen(plain_forms[i].wide);
        if (start >= 0 && memcmp(line->at + start, plain_forms[i].wide, line->size - start) == 0) {
            line->at[start] = plain_forms[i].plain;
            line->size = start + 1;
            return;
        }
    }
    /* Latin-1's no-break space. After ASCII, this byte is no part of a character of UTF-8. */
    char *last = &line->at[line->size - 1];
    if (*last == '\xa0' && (line->size == 1 || isascii(last[-1])))
        *last = ' ';
}

bool read_text_line(text_line *line, number line_number)
{
    int byte;
    line->size = 0;
    while ((byte = next_byte()) != EOF && byte != '\n') {
        if (byte == '\0')
            reject("the input is UTF-16 or binary; save it as UTF-8");
        if (line->size == LONGEST_LINE)
            too_large("line %lld is too long: the limit is %d bytes", line_number, LONGEST_LINE);
        PUSH(*line, (char)byte);
        if (!isascii(byte))
            make_last_character_plain(line);
    }
    bool has_line = byte != EOF || line->size > 0;
    PUSH(*line, '\0');
    return has_line;
}
