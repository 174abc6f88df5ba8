/*
 * plain_io.h: the functions of judge_io.h once more, short and in ISO C alone. `bundle.py --short`
 * pastes those that a program calls. Each definition here follows all that it uses.
 */
#ifndef GRUNDY_PLAIN_IO_H
#define GRUNDY_PLAIN_IO_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned long long judge_uint;

#define JUDGE_MAX (~(judge_uint)0)

/* Stops on bad input. A judge gets status 0, lest stray bytes spoil the answers before them. */
static void judge_refuse(const char *expected, const char *found)
{
    fflush(stdout);
    fprintf(stderr, "expected %s, found %s\n", expected, found);
#ifdef ONLINE_JUDGE
    exit(0);
#endif
    exit(1);
}

/* Besides the usual blanks: Ctrl-Z, and the bytes of a BOM and of no-break and wide spaces. */
static int judge_is_blank(int byte)
{
    return byte > 0 && strchr(" \n\r\t\v\f\x1a\xef\xbb\xbf\xc2\xa0\xe3\x80\xa1", byte) != NULL;
}

static int judge_has_more(void)
{
    int byte = getchar();
    while (judge_is_blank(byte))
        byte = getchar();
    return ungetc(byte, stdin) != EOF;
}

static judge_uint judge_read_in(const char *what, judge_uint least, judge_uint most)
{
    judge_uint number = 0;
    int byte;
    if (!judge_has_more())
        judge_refuse(what, "the end of the input");
    while ((byte = getchar()) >= '0' && byte <= '9') {
        if (number > (JUDGE_MAX - (byte - '0')) / 10)
            judge_refuse(what, "a number past 64 bits");
        number = number * 10 + (byte - '0');
    }
    if (byte != EOF && !judge_is_blank(byte))
        judge_refuse(what, "something other than a digit");
    if (number < least || number > most)
        judge_refuse(what, "a number out of range");
    return number;
}

static judge_uint judge_read(const char *what)
{
    return judge_read_in(what, 0, JUDGE_MAX);
}

static void judge_write(const char *text)
{
    fputs(text, stdout);
}

static void judge_write_line(const char *text)
{
    puts(text);
}

/* The judges disagree on printf's format for 64 bits. */
static void judge_write_number(judge_uint number)
{
    if (number >= 10)
        judge_write_number(number / 10);
    putchar('0' + (int)(number % 10));
}

static int judge_finish(void)
{
    return fflush(stdout) == EOF || ferror(stdout) || ferror(stdin);
}

#endif
