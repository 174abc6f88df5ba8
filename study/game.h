/*
 * game.h: all that a game of your own includes. Define `options` or `pair_options`, in C or C++,
 * and give the file's name to grundy. A player who has no move loses.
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

/* The same for a game of two numbers. Any pair will do, so long as play ends. */
void leave_pair(number a, number b);
void leave_two_pairs(number a, number b, number c, number d);

#ifndef GRUNDY_RULES_H
/* Yours calls a leave_ function for each move. */
__attribute__((visibility("default"))) void options(number heap);
__attribute__((visibility("default"))) void pair_options(number a, number b);
#endif

#ifdef __cplusplus
}
/* After `using namespace std` the bare name would clash with std::variant. */
#define variant ::variant
#endif

#endif
