/* grundy play: the menu of moves, and what the user types in reply. */
#include "verbs.h"

#define BOM "\xef\xbb\xbf"
#define MOST_MENU_LINES 14

void fill_menu(menu *m, const game *g, const number_list *p, number most)
{
    if (!collect_moves(&m->moves, g, p, MOST_WORK_IN_A_POSITION) || drop_repeats(&m->moves) > most)
        too_large("this position has more than %lld moves, too many to list",
                  m->moves.starts.size > most ? most : m->moves.starts.size - 1);
    for (m->names.size = 0; m->names.size < m->moves.starts.size; m->names.size++)
        RESERVE(m->names, m->names.size + 1)[m->names.size] = move_name(&m->moves, m->names.size);
}

void show_menu(const menu *m, bool is_whole)
{
    int width = 1;
    for (int i = 0; i < m->names.size; i++)
        width = GREATER(width, (int)strlen(m->names.at[i].text) + 7);
    int across = GREATER(terminal_width() / width, 1);
    number lines = (m->names.size + across - 1) / across;
    for (number line = 0; line < lines; line++) {
        if (!is_whole && lines > MOST_MENU_LINES && line == MOST_MENU_LINES - 2) {
            print("      ... type a move as it is written, or \"list\" to see them all\n");
            line = lines - 1;
        }
        for (number i = line * across, column = 0; i < m->names.size && i < (line + 1) * across;
             i++)
            column += print("%*lld) %s", (int)(i % across * width - column) + 4, i + 1,
                            m->names.at[i].text);
        print("\n");
    }
}

/* Blanks do not matter, except between two digits. */
static bool spells(const char *reply, const char *name)
{
    for (char before = ' '; *reply || *name; before = *reply++, name++) {
        bool is_parted = (*reply == ' ') != (*name == ' ');
        reply += strspn(reply, " ");
        name += strspn(name, " ");
        if (*reply != tolower((unsigned char)*name) || !*reply ||
            (is_parted && isdigit(before) && isdigit((unsigned char)*reply)))
            return !*reply && !*name;
    }
    return true;
}

/* By its number, its name, or the list that it leaves. Returns -1 if there is no such move. */
number find_move(const menu *m, const char *reply)
{
    number n;
    if (parse_number(reply, strlen(reply), &n))
        return n <= m->names.size ? n - 1 : -1;
    for (n = 0; n < m->names.size; n++)
        if (spells(reply, m->names.at[n].text) || (*reply && m->moves.game->kind == USER_LISTS &&
                                                   spells(reply, strchr(m->names.at[n].text, ' '))))
            return n;
    return -1;
}

/* The next line in lower case, without a BOM or the blanks round it. Null at the end. */
const char *read_reply(void)
{
    static char *line;
    static size_t room;
    fflush(output());
    ssize_t length = getline(&line, &room, stdin);
    if (length < 0)
        return NULL;
    while (length > 0 && isspace((unsigned char)line[length - 1]))
        line[--length] = '\0';
    while (length-- > 0)
        line[length] = (char)tolower((unsigned char)line[length]);
    const char *reply = line + (strncmp(line, BOM, strlen(BOM)) == 0 ? strlen(BOM) : 0);
    return reply + strspn(reply, " \t");
}

bool is_command(const char *reply, const char *command)
{
    return *reply && strncmp(reply, command, strlen(reply)) == 0;
}
