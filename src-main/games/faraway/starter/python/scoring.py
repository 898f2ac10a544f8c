"""The fame of a row, and who wins."""

from itertools import combinations
from typing import NamedTuple, Optional

from cards import BIOMES, CARDS, WONDERS, height, symbols_on
from view import View

SETS = {"biome_all": BIOMES, "wonders_all": WONDERS}


class Result(NamedTuple):
    winner: int
    scores: list[int]


def fame_of(card: int, seen: list[str]) -> int:
    quest = CARDS[card].quest
    if quest is None or any(seen.count(symbol) < needed for symbol, needed in quest.needs.items()):
        return 0
    if not quest.types:
        return quest.fame
    if quest.types[0] in SETS:
        return quest.fame * min(map(seen.count, SETS[quest.types[0]]))
    return quest.fame * sum(map(seen.count, quest.types))


def score(regions: list[int], sanctuaries: list[int]) -> int:
    """A region sees itself, the regions laid after it and the sanctuaries. A sanctuary sees everything."""
    # A meteor is in sight from the start, and so is each region whose number ends in the same digit.
    digits = [CARDS[card].number % 10 for card in regions if CARDS[card].is_meteor]
    lit = [card for card in regions if CARDS[card].number % 10 in digits]

    def way_back(left: int, held: list[int]) -> int:
        """The fame of the first `left` regions, and of the sanctuaries still held."""
        face_up = [card for i, card in enumerate(regions) if i >= left - 1 or card in lit]
        seen = symbols_on(face_up + held)
        if left == 0:
            return sum(fame_of(card, seen) for card in held)
        card = regions[left - 1]
        fame, quest = fame_of(card, seen), CARDS[card].quest
        if quest is None or quest.sacrifice == 0:
            return fame + way_back(left - 1, held)
        # The player pays with the sanctuaries that are missed least, or declines.
        rests = ([one for one in held if one not in given] for given in combinations(held, quest.sacrifice))
        return max([way_back(left - 1, held)] + [fame + way_back(left - 1, rest) for rest in rests])

    return way_back(len(regions), sanctuaries)


def result(view: View) -> Optional[Result]:
    """None until the game is over. The most fame wins, and a tie goes to the lowest region."""
    if view["phase"] != "over":
        return None
    players = view["players"]
    scores = [score(player["regions"], player["sanctuaries"]) for player in players]
    best = [seat for seat, fame in enumerate(scores) if fame == max(scores)]
    return Result(min(best, key=lambda seat: min(map(height, players[seat]["regions"]))), scores)
