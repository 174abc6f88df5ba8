"""Seeded games of tokens on a graph, solved by a search of whole positions.

token_games.py cases   writes the files `in` and `expected`, for the practice page's program
token_games.py sj      holds the SJ theorem against the search, and prints how often
token_games.py misere  does so in plain misere play, on the graphs that meet the page's condition
"""

import random
import sys
from functools import cache
from itertools import combinations, combinations_with_replacement, count
from pathlib import Path


def seeded_graphs(how_many):
    rng = random.Random(1)
    for _ in range(how_many):
        nodes = rng.randint(1, 9)
        order, density = rng.sample(range(nodes), nodes), rng.random()
        yield nodes, [edge for edge in combinations(order, 2) if rng.random() < density]


def positions(nodes, most_tokens):
    for tokens in range(1, most_tokens + 1):
        yield from combinations_with_replacement(range(nodes), tokens)


def search(edges, is_won_at_once):
    @cache
    def wins(tokens):
        options = (
            tuple(sorted((*tokens[:i], end, *tokens[i + 1 :])))
            for i, node in enumerate(tokens)
            for start, end in edges
            if start == node
        )
        return is_won_at_once(tokens) or not all(map(wins, options))

    return wins


def write_cases():
    given, answers = [], []
    for nodes, edges in seeded_graphs(60):
        wins = search(edges, lambda _: False)
        ends = " ".join(f"{start} {end}" for start, end in edges)
        for tokens in positions(nodes, 3):
            given.append(
                f"{nodes} {len(edges)} {len(tokens)} {ends} {' '.join(map(str, tokens))}\n"
            )
            answers.append("First\n" if wins(tokens) else "Second\n")
    Path("in").write_text("".join(given))
    Path("expected").write_text("".join(answers))


def positions_that_follow_sj(nodes, edges, is_plain_misere):
    @cache
    def value(node):
        reached = {value(end) for start, end in edges if start == node}
        return next(each for each in count() if each not in reached)

    movable = {start for start, _ in edges}
    reaches_one = {start for start, end in edges if value(end) == 1}
    if not is_plain_misere:
        wins = search(edges, lambda tokens: not any(map(value, tokens)))
    elif all(value(node) > 0 for node in movable - reaches_one):
        wins = search(edges, movable.isdisjoint)
    else:
        return
    for tokens in positions(nodes, 4):
        total = 0
        for node in tokens:
            total ^= value(node)
        has_large = max(map(value, tokens)) > 1
        assert wins(tokens) == (total != 0 if has_large else total == 0), (edges, tokens)
        yield tokens


if sys.argv[1] == "cases":
    write_cases()
else:
    is_plain_misere = sys.argv[1] == "misere"
    graphs = seeded_graphs(100)
    print(sum(1 for graph in graphs for _ in positions_that_follow_sj(*graph, is_plain_misere)))
