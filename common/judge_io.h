/*
 * judge_io.h: reads whole numbers and writes answers a block at a time, since on these problems
 * scanf and printf would take nearly all the time. Bad input ends the program with the answers
 * so far and one line on stderr. End main with "return judge_finish();". This is the tuned form:
 * plain_io.h has the same functions, for reading.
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

/* With GNU C on a little-endian machine, digits are read and written eight at a time. */
#if defined __GNUC__ && defined __BYTE_ORDER__ && __BYTE_ORDER__ == 1234 && !defined JUDGE_PORTABLE
#define JUDGE_BY_WORDS
#define JUDGE_INLINE __attribute__((always_inline, unused)) static __inline__
#else
#define JUDGE_INLINE GRUNDY_MAYBE_UNUSED static
#endif

typedef unsigned long long judge_uint;

#define JUDGE_MAX (~(judge_uint)0)
#define JUDGE_BLOCK 131072
#define JUDGE_EACH_BYTE (JUDGE_MAX / 255)

/* Unread input is judge_at..judge_end. A zero byte follows it, so scans need no bounds test. */
static unsigned char judge_input[JUDGE_BLOCK + 32];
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

JUDGE_INLINE void judge_write(const char *text)
{
    size_t size = strlen(text), used = judge_output_size;
    if (used + size > JUDGE_BLOCK) {
        judge_flush(text);
    } else {
        memcpy(judge_output + used, text, size);
        judge_output_size = used + size;
    }
}

JUDGE_INLINE void judge_write_line(const char *text)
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

JUDGE_INLINE void judge_write_number(judge_uint number)
{
    if (judge_output_size + 20 > JUDGE_BLOCK)
        judge_flush("");
#ifdef JUDGE_BY_WORDS
    if (number < 100000000) {
        /* Splits the digits into fours, twos and ones, all at once, and drops the leading zeros. */
        judge_uint high = number / 10000, digits = high | (number - high * 10000) << 32;
        unsigned zeros;
        high = digits * 10486 >> 20 & 0x7f0000007fULL;
        digits = high | (digits - high * 100) << 16;
        high = digits * 103 >> 10 & 0x000f000f000f000fULL;
        digits = high | (digits - high * 10) << 8;
        zeros = (unsigned)__builtin_ctzll(digits | 1ULL << 56) / 8;
        digits = (digits | '0' * JUDGE_EACH_BYTE) >> 8 * zeros;
        memcpy(judge_output + judge_output_size, &digits, 8);
        judge_output_size += 8 - zeros;
        return;
    }
#endif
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
JUDGE_INLINE int judge_has_more(void)
{
    return judge_is_digit(*judge_at) || judge_skip_blanks();
}

/* Moves past a space or a line end at `at`, if there is one. */
JUDGE_INLINE int judge_pass(unsigned char *at)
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

#ifdef JUDGE_BY_WORDS
/* The number that eight digits spell, the first in the lowest byte: in twos, fours, then all. */
JUDGE_INLINE judge_uint judge_join(judge_uint digits)
{
    digits = digits * (10 * 256 + 1) >> 8 & 0x00ff00ff00ff00ffULL;
    digits = digits * (100 * 65536 + 1) >> 16 & 0x0000ffff0000ffffULL;
    return digits * (10000 * 0x100000000ULL + 1) >> 32;
}

/* Loads eight bytes as digits, and returns a word whose lowest bit marks the first that is none. */
JUDGE_INLINE judge_uint judge_load(const unsigned char *at, judge_uint *digits)
{
    memcpy(digits, at, 8);
    *digits ^= '0' * JUDGE_EACH_BYTE;
    return ((*digits + 118 * JUDGE_EACH_BYTE) | *digits) & 128 * JUDGE_EACH_BYTE;
}

/* Parses 1 to 19 digits, which cannot overflow, and returns their end. Otherwise returns null. */
JUDGE_INLINE unsigned char *judge_parse(unsigned char *at, judge_uint *number)
{
    static const unsigned tens[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000};
    judge_uint digits, ends = judge_load(at, &digits);
    unsigned bit, pairs;
    if (ends & 128)
        return NULL;
    if ((unsigned)ends != 0) {
        bit = (unsigned)__builtin_ctz((unsigned)ends);
        pairs = ((unsigned)digits << (39 - bit)) * (10 * 256 + 1) >> 8 & 0x00ff00ff;
        *number = pairs * (100 * 65536 + 1) >> 16;
        return at + bit / 8;
    }
    if (ends != 0) {
        bit = (unsigned)__builtin_ctzll(ends);
        *number = judge_join(digits << (71 - bit));
        return at + bit / 8;
    }
    *number = judge_join(digits);
    ends = judge_load(at += 8, &digits);
    if (ends == 0) {
        *number = *number * 100000000 + judge_join(digits);
        if ((unsigned)(ends = judge_load(at += 8, &digits)) == 0)
            return NULL;
    }
    bit = (unsigned)__builtin_ctzll(ends);
    *number = *number * tens[bit / 8] + judge_join(digits << (63 - bit) << 8);
    return at + bit / 8;
}
#else
static unsigned char *judge_parse(unsigned char *at, judge_uint *number)
{
    unsigned char *start = at;
    for (*number = 0; judge_is_digit(*at); at++)
        *number = *number * 10 + (*at - '0');
    return at > start && at - start <= 19 ? at : NULL;
}
#endif

/* The next number, which must be in least..most. `what` names it in an error. */
JUDGE_INLINE judge_uint judge_read_in(const char *what, judge_uint least, judge_uint most)
{
    judge_uint number;
    unsigned char *end = judge_parse(judge_at, &number);
    /* The usual number is in range, and has a plain blank after it in this block. */
    if (end && number >= least && number <= most && judge_pass(end))
        return number;
    return judge_read_slowly(what, least, most);
}

JUDGE_INLINE judge_uint judge_read(const char *what)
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
