/*
 * released.h: names that earlier releases gave to a rules.c, a strategy.c and a referee.c. Files
 * that use them keep working, through games/released.c. A new file needs none of them.
 */
#pragma once

/* Marks a field of rules.h that a newer one has replaced. */
#define RELEASED

#define POSITION_SIZE 128
typedef struct {
    int size;
    number at[POSITION_SIZE];
} position;
typedef number_list long_position;
typedef outcome solver(const position *);
typedef struct {
    void (*visit)(const position *next, const char *name, void *context);
    void *context;
    bool wants_names;
} move_list;

#define append_long list_append
#define insert_sorted_long(list, value) list_insert_sorted(list, 0, value)
#define remove_at_long list_remove
#define is_listed(index, count, kept) keep_or_print_gap(index, count, kept)
void append(position *, number);
void insert_sorted(position *, int first, number);
void remove_at(position *, int index);
void offer(move_list *, const position *next, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void add_heap(position *, number size);
void read_counted_heaps(position *);
void read_all_heaps(position *);
bool repeats_heap(const position *, int index);
void offer_heaps(move_list *, const position *, int index, number left, number right);
bool each_number_is_a_part(const position *, position *parts);
void draw_heaps(const position *);
