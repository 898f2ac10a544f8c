"""The choice of a move: each is played out to the end many times, and the one that ends best is taken."""

from random import Random
from typing import Callable

from cards import height
from guess import guess
from rules import apply, legal
from scoring import result
from view import Move, View

WIN_BONUS = 10  # In fame. The lead alone would trade a safe win for the chance of a large one.


def quick_move(view: View, dice: Random) -> Move:
    """How everybody plays in a play-out. Rising numbers earn sanctuaries, so rise by as little as possible."""
    if view["phase"] != "explore":
        return dice.choice(legal(view))
    player = view["players"][view["toMove"]]
    last = height(player["regions"][-1]) if player["regions"] else 0
    rising = [card for card in player["hand"] if height(card) > last]
    return {"type": "explore", "card": min(rising or player["hand"], key=height)}


def play_out(view: View, dice: Random) -> View:
    while view["phase"] != "over":
        view = apply(view, quick_move(view, dice))
    return view


def worth(end: View, seat: int) -> int:
    winner, scores = result(end)
    lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
    return lead + (WIN_BONUS if winner == seat else 0)


def choose(view: View, seat: int, moves: list[Move], guesses: int, dice: Random, must_stop: Callable[[], bool]) -> Move:
    if len(moves) == 1:
        return moves[0]
    totals = [0] * len(moves)
    for _ in range(guesses):
        # Every move meets the same guess and the same dice, so that luck favours none.
        world, luck = guess(view, dice), dice.getrandbits(32)
        worths = []
        for move in moves:
            if must_stop():
                return best(moves, totals)
            worths.append(worth(play_out(apply(world, move), Random(luck)), seat))
        totals = [total + more for total, more in zip(totals, worths)]
    return best(moves, totals)


def best(moves: list[Move], totals: list[int]) -> Move:
    return moves[totals.index(max(totals))]
