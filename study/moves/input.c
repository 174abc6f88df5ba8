/* The numbers of a case, from the command line or, as the solutions read them, from stdin. */
#include "moves.h"

#include "../../common/judge_io.h"

#define BLANKS " \t\r\n"

/* The rest of the command line's numbers. Null while reading stdin. */
static const char *unread;
/* People forget that a case starts with a count, so an error in such a case ends with this. */
static label reminder;

bool parse_number(const char *text, size_t length, number *result)
{
    *result = 0;
    for (size_t i = 0; i < length; i++) {
        if (!judge_is_digit(text[i]) || *result > LARGEST / 10)
            return false;
        *result = *result * 10 + (text[i] - '0');
    }
    return length > 0 && *result <= LARGEST;
}

bool parse_signed(const char *text, size_t length, number *result)
{
    bool has_minus = length > 0 && *text == '-';
    bool is_number = parse_number(text + has_minus, length - has_minus, result);
    *result *= has_minus ? -1 : 1;
    return is_number;
}

bool has_number(void)
{
    if (!unread)
        return judge_has_more();
    unread += strspn(unread, BLANKS);
    return *unread != '\0';
}

void refuse_case(const char *expected, const char *found)
{
    char ending[2 * NAME_SIZE];
    snprintf(ending, sizeof ending, "%s%s", found, reminder.text);
    if (!unread)
        judge_refuse(expected, ending);
    misuse("expected %s, found %s", expected, ending);
}

number read_number(const char *what, number least, number most)
{
    if (!has_number())
        refuse_case(what, unread ? "no more numbers" : "the end of the input");
    if (!unread && least < 0 && *judge_at == '-' && judge_is_digit(judge_peek(1))) {
        judge_at++;
        return -(number)judge_read_in(what, 0, (judge_uint)-least);
    }
    if (!unread)
        return (number)judge_read_in(what, least < 0 ? 0 : (judge_uint)least, (judge_uint)most);
    number result;
    size_t length = strcspn(unread, BLANKS);
    if (!parse_signed(unread, length, &result) || result < least || result > most) {
        char word[NAME_SIZE];
        snprintf(word, sizeof word, "%.*s", (int)length, unread);
        misuse("expected %s (%lld to %lld), found %s%s", what, least, most, quoted(word),
               reminder.text);
    }
    unread += length;
    return result;
}

number read_count(const char *what, number least)
{
    number count = read_number(what, least, LARGEST);
    snprintf(reminder.text, sizeof reminder.text, "; %lld was read as %s", count, what);
    return count;
}

number read_variant(const char *what, number least, number most)
{
    if (!game_in_play->variant_is_chosen)
        variant = read_number(what, least, most);
    return variant;
}

/* Returns false at the zeros that end the input. */
static bool read_case(game *g, number_list *p)
{
    p->size = 0;
    reminder = (label){""};
    enter_game(g)->read_case(p);
    g->variant = variant;
    for (number i = 0; i < p->size; i++)
        if (p->at[i] != 0)
            return true;
    return g->rules.framing != UNTIL_ZEROS;
}

void read_only_case(game *g, const char *text, number_list *start)
{
    unread = text;
    if (!text && isatty(STDIN_FILENO))
        fputs(g->rules.framing == NO_JUDGE ? "Type the numbers, then Ctrl-D.\n" : "Type a case.\n",
              stderr);
    if (!read_case(g, start))
        refuse_case("a case", "the zeros that end the input");
    /* A count of cases that is left in shifts every number, so what is left over matters. */
    if ((text || (g->rules.framing == COUNTED && !isatty(STDIN_FILENO))) && has_number())
        misuse("numbers are left over; give just one case, with no count of cases%s",
               reminder.text);
    if (!text)
        judge_finish();
}

bool read_judged_case(game *g, number *cases_left, number_list *p)
{
    if ((*cases_left < 0 ? has_number() : (*cases_left)-- > 0) && read_case(g, p))
        return true;
    judge_finish();
    return false;
}
