/*
 * game.h: all that a game of your own includes, in C or C++. Define `options`, `pair_options` or
 * `position_options`, and give the file's name to grundy. A player with no move loses.
 */
#ifndef GRUNDY_GAME_H
#define GRUNDY_GAME_H

#ifdef __cplusplus
/* The headers that speak of std::variant must come before the macro below, and see the real int. */
#pragma push_macro("int")
#undef int
#if __cplusplus >= 201703L
#include <variant>
#if __cplusplus > 202002L && __has_include(<ranges>)
#include <ranges>
#endif
#if __cplusplus > 202002L && __has_include(<generator>)
#include <generator>
#endif
#endif
#pragma pop_macro("int")
extern "C" {
#endif

typedef long long number;

/* What follows the colon in the game's name, as in mine.c:3, or else 0. */
extern number variant;

/* Each call is one move, and says what it leaves in place of the heap. All must be smaller. */
void leave_nothing(void);
void leave_one(number heap);
void leave_two(number left, number right);
void leave_many(const number *heaps, number count);
/* One move for each pair of positive sizes with this sum. */
void leave_any_split(number total);

/* The same for a game of two numbers. Each may be 0 to 1,999,999,999, and play must end. */
void leave_pair(number a, number b);
void leave_two_pairs(number a, number b, number c, number d);

/* The same for a whole position. Any list will do, and endless play is a draw. */
void leave_position(const number *at, number size);
void leave_draw(void);

/* A problem's rules.c names its functions as it likes. */
#ifndef GRUNDY_RULES_H
/* Yours calls a leave_ function for each move. `at` is a copy, with room for 1000 more numbers. */
void options(number heap);
void pair_options(number a, number b);
void position_options(number *at, number size);
/* Optional: calls leave_position once with an input's first position, if the input is legal. */
void first_position(number *at, number size);
/* For `grundy check`: does the first player win this input, or draw? What is its Grundy value? */
number claims_win(const number *at, number size);
number claims_draw(const number *at, number size);
number claims_value(const number *at, number size);
#endif

#ifdef __cplusplus
}
/* Takes a vector of any whole numbers. This brings in no header, and so no more names. */
template <class grundy_vector> void leave_position(const grundy_vector &at)
{
    number *grundy_copy = new number[at.size()];
    for (number grundy_i = at.size(); grundy_i-- > 0;)
        grundy_copy[grundy_i] = at[grundy_i];
    leave_position(grundy_copy, at.size());
    delete[] grundy_copy;
}
/* After `using namespace std` the bare name would clash with std::variant. */
#define variant ::variant
#endif

#endif
