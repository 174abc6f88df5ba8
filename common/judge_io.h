/*
 * judge_io.h: reads whole numbers and writes answers a block at a time, since on these problems
 * scanf and printf would take nearly all the time. Bad input ends the program with the answers
 * so far and one line on stderr. End main with "return judge_finish();".
 */
#ifndef GRUNDY_JUDGE_IO_H
#define GRUNDY_JUDGE_IO_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#ifndef GRUNDY_MAYBE_UNUSED
#ifdef __GNUC__
#define GRUNDY_MAYBE_UNUSED __attribute__((unused))
#else
#define GRUNDY_MAYBE_UNUSED
#endif
#endif

typedef unsigned long long judge_uint;

#define JUDGE_MAX (~(judge_uint)0)
#define JUDGE_BLOCK 131072

/* Unread input is judge_at..judge_end. A zero byte follows it, so scans need no bounds test. */
static unsigned char judge_input[JUDGE_BLOCK + 16];
static unsigned char *judge_at = judge_input, *judge_end = judge_input;
static int judge_input_ended;
static unsigned judge_line = 1;
static char judge_output[JUDGE_BLOCK];
static size_t judge_output_size;

/* Sends the buffered output, then `tail`. */
static void judge_flush(const char *tail)
{
    fwrite(judge_output, 1, judge_output_size, stdout);
    judge_output_size = 0;
    if (fputs(tail, stdout) == EOF || fflush(stdout) || ferror(stdout)) {
        perror("cannot write the answers");
        exit(1);
    }
}

GRUNDY_MAYBE_UNUSED static void judge_write(const char *text)
{
    size_t size = strlen(text), used = judge_output_size;
    if (used + size > JUDGE_BLOCK) {
        judge_flush(text);
    } else {
        memcpy(judge_output + used, text, size);
        judge_output_size = used + size;
    }
}

GRUNDY_MAYBE_UNUSED static void judge_write_line(const char *text)
{
    judge_write(text);
    judge_write("\n");
}

/* Puts up to 20 digits at `to`, and returns how many. */
static size_t judge_spell(char *to, judge_uint number)
{
    size_t size = 1, i;
    judge_uint power;
    for (power = 10; size < 20 && power <= number; power *= 10)
        size++;
    for (i = size; i > 0; number /= 10)
        to[--i] = (char)('0' + number % 10);
    return size;
}

GRUNDY_MAYBE_UNUSED static void judge_write_number(judge_uint number)
{
    if (judge_output_size + 20 > JUDGE_BLOCK)
        judge_flush("");
    judge_output_size += judge_spell(judge_output + judge_output_size, number);
}

/* Stops on bad input. A judge gets status 0, lest stray bytes spoil the answers before them. */
static void judge_refuse(const char *expected, const char *found)
{
    int past_line_end = judge_at > judge_input && judge_at[-1] == '\n';
    judge_flush("");
    fprintf(stderr, "line %u: expected %s, found %s\n", judge_line - past_line_end, expected,
            found);
#ifdef ONLINE_JUDGE
    exit(0);
#else
    exit(1);
#endif
}

/* The byte `ahead` places on, or EOF. Unlike fread, read returns as soon as a line is typed. */
static int judge_peek(int ahead)
{
    while (judge_end - judge_at <= ahead && !judge_input_ended) {
        int kept = (int)(judge_end - judge_at), got;
        memmove(judge_input, judge_at, (size_t)kept);
        judge_flush("");
        got = (int)read(0, judge_input + kept, (unsigned)(JUDGE_BLOCK - kept));
        if (got < 0) {
            perror("cannot read the input");
            exit(1);
        }
        judge_input_ended = got == 0;
        judge_at = judge_input;
        judge_end = judge_input + kept + got;
        *judge_end = 0;
    }
    return judge_end - judge_at > ahead ? judge_at[ahead] : EOF;
}

static int judge_is_digit(int byte)
{
    return byte >= '0' && byte <= '9';
}

/* The length of the blank that comes next, or 0. Pasted text brings odd ones: Ctrl-Z, a BOM,
 * no-break spaces (UTF-8, Latin-1) and ideographic spaces (UTF-8, GBK). */
static int judge_blank_length(void)
{
    static const char *const blanks[] = {"\n",       " ",    "\r",           "\t",
                                         "\v",       "\f",   "\x1a",         "\xef\xbb\xbf",
                                         "\xc2\xa0", "\xa0", "\xe3\x80\x80", "\xa1\xa1"};
    size_t i;
    int length;
    if (judge_is_digit(*judge_at))
        return 0;
    for (i = 0; i < sizeof blanks / sizeof *blanks; i++)
        for (length = 0; judge_peek(length) == (unsigned char)blanks[i][length];)
            if (!blanks[i][++length])
                return length;
    return 0;
}

static int judge_skip_blanks(void)
{
    int length;
    while ((length = judge_blank_length()) > 0) {
        judge_line += *judge_at == '\n' || (*judge_at == '\r' && judge_peek(1) != '\n');
        judge_at += length;
    }
    return judge_peek(0) != EOF;
}

/* Is anything but blanks left? */
GRUNDY_MAYBE_UNUSED static int judge_has_more(void)
{
    return judge_is_digit(*judge_at) || judge_skip_blanks();
}

/* Moves past a space or a line end at `at`, if there is one. */
static int judge_pass(unsigned char *at)
{
    if (*at != ' ') {
        if (*at != '\n' && (*at != '\r' || *++at != '\n'))
            return 0;
        judge_line++;
    }
    judge_at = at + 1;
    return 1;
}

/* Reads a number byte by byte, and says what is wrong with it. */
static judge_uint judge_read_slowly(const char *what, judge_uint least, judge_uint most)
{
    char found[64] = "\"", expected[256], low[21] = "", high[21] = "";
    int shown = 1, is_number = 1, fits = 1, byte;
    judge_uint number = 0;
    if (!judge_skip_blanks())
        judge_refuse(what, "the end of the input");
    while ((byte = judge_peek(0)) != EOF && !judge_blank_length()) {
        unsigned digit = *judge_at++ - (unsigned)'0';
        if (byte == 0 || byte >= 0xfe)
            judge_refuse(what, "UTF-16 or binary data (save the file as UTF-8)");
        is_number &= digit < 10;
        fits &= number <= (JUDGE_MAX - digit) / 10;
        number = number * 10 + digit;
        if (shown < 40 && byte > ' ' && byte <= '~')
            found[shown++] = (char)byte;
        else if (shown < 40)
            shown += sprintf(found + shown, "\\x%02x", (unsigned)byte);
        else if (!is_number || !fits)
            break;
    }
    sprintf(found + shown, shown < 40 ? "\"" : "...\"");
    if (!is_number)
        judge_refuse(what, found);
    if (!fits || number < least || number > most) {
        judge_spell(low, least);
        judge_spell(high, most);
        sprintf(expected, "%.200s (%s to %s)", what, low, high);
        judge_refuse(expected, found);
    }
    judge_pass(judge_at);
    return number;
}

/* Reads the usual number: in range, and followed by a plain blank in this block. Or JUDGE_MAX. */
static judge_uint judge_read_quickly(judge_uint least, judge_uint most)
{
    const judge_uint each_byte = JUDGE_MAX / 255;
    unsigned char *at = judge_at;
    judge_uint number = 0, digit, eight = 1;
    int is_little_endian = *(unsigned char *)&eight;
    /* If eight digits come next, join them at once: in twos, then in fours, then all. */
    memcpy(&eight, at, 8);
    eight -= '0' * each_byte;
    if (is_little_endian && !((eight | (eight + 6 * each_byte)) & 0xf0 * each_byte)) {
        eight = (eight * 10 + (eight >> 8)) & 0x00ff00ff00ff00ffULL;
        eight = (eight * 100 + (eight >> 16)) & 0x0000ffff0000ffffULL;
        number = (eight * 10000 + (eight >> 32)) & 0xffffffffUL;
        at += 8;
    }
    for (; (digit = *at - (judge_uint)'0') < 10; at++)
        number = number * 10 + digit;
    /* Up to 19 digits cannot overflow. */
    if (at > judge_at && at - judge_at <= 19 && number >= least && number <= most && judge_pass(at))
        return number;
    return JUDGE_MAX;
}

/* The next number, which must be in least..most. `what` names it in an error. */
GRUNDY_MAYBE_UNUSED static judge_uint judge_read_in(const char *what, judge_uint least,
                                                    judge_uint most)
{
    judge_uint number = judge_read_quickly(least, most);
    return number != JUDGE_MAX ? number : judge_read_slowly(what, least, most);
}

GRUNDY_MAYBE_UNUSED static judge_uint judge_read(const char *what)
{
    return judge_read_in(what, 0, JUDGE_MAX);
}

/* Writes the last answers and notes input left over, without waiting at a terminal for it. */
GRUNDY_MAYBE_UNUSED static int judge_finish(void)
{
    judge_flush("");
    judge_input_ended |= isatty(0);
    if (judge_skip_blanks())
        fprintf(stderr, "line %u: note: input after the last case is ignored\n", judge_line);
    return 0;
}

#endif
