"""The cards, the view and the scoring of Faraway."""

import json
from collections import Counter
from pathlib import Path
from typing import Literal, Optional, TypedDict, Union

ROUNDS = 8
BIOMES = ["biome_red", "biome_green", "biome_blue", "biome_yellow"]


class Time(TypedDict):
    night: bool
    duration: int  # The printed number; 0 on a sanctuary.


class Quest(TypedDict):
    fame: int
    prerequisites: dict[str, int]  # By wonder: mineral, animal and plant.
    types: list[str]  # The symbols for which it gives its fame. With none, it gives it once.


class Card(TypedDict):
    id: int
    sanctuary: bool
    biome: Literal["red", "green", "blue", "yellow", "none"]
    time: Time
    wonders: dict[str, int]
    clue: bool
    quest: Optional[Quest]


class Player(TypedDict):
    hand: list[int]  # A chosen card stays here until all are revealed.
    regions: list[int]  # In the order laid.
    sanctuaries: list[int]
    hasChosen: bool


class View(TypedDict):
    round: int
    phase: Literal["keep", "explore", "collect", "over"]
    order: list[int]
    toMove: Optional[int]
    players: list[Player]
    centre: list[int]
    offer: list[int]  # The sanctuaries that the player to move draws.
    regionDeck: list[int]  # From the top.
    sanctuaryDeck: list[int]
    willReshuffle: bool


class Keep(TypedDict):
    type: Literal["keep"]
    cards: list[int]


class Explore(TypedDict):
    type: Literal["explore"]
    card: int


class Collect(TypedDict):
    type: Literal["collect"]
    sanctuary: Optional[int]
    region: Optional[int]


Move = Union[Keep, Explore, Collect]

CARDS: list[Card] = json.loads(Path(__file__).with_name("cards.json").read_text(encoding="utf-8"))


def symbols_on(card: Card) -> list[str]:
    """Named as in a quest's `types`."""
    wonders = [f"wonders_{wonder}" for wonder, count in card["wonders"].items() for _ in range(count)]
    return [f"biome_{card['biome']}", *wonders] + ["clue"] * card["clue"] + ["night"] * card["time"]["night"]


def fame_of(card: Card, seen: Counter[str]) -> int:
    quest = card["quest"]
    if quest is None or any(seen[f"wonders_{wonder}"] < needed for wonder, needed in quest["prerequisites"].items()):
        return 0
    if not quest["types"]:
        return quest["fame"]
    if quest["types"] == ["biome_all"]:
        return quest["fame"] * min(seen[biome] for biome in BIOMES)
    return quest["fame"] * sum(seen[symbol] for symbol in quest["types"])


def score(regions: list[int], sanctuaries: list[int]) -> int:
    """A region sees itself, the regions laid after it and the sanctuaries. A sanctuary sees everything."""
    seen = Counter(symbol for card in sanctuaries for symbol in symbols_on(CARDS[card]))
    fame = 0
    for card in reversed(regions):
        seen.update(symbols_on(CARDS[card]))
        fame += fame_of(CARDS[card], seen)
    return fame + sum(fame_of(CARDS[card], seen) for card in sanctuaries)
