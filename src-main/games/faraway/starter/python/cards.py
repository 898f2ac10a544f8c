"""What is printed on the cards. Everywhere else a card is its id, which is its place in CARDS."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

WONDERS = ["wonders_mineral", "wonders_animal", "wonders_plant"]
BIOMES = ["biome_red", "biome_green", "biome_blue", "biome_yellow"]
BOXES = {"base": range(0, 113), "below": range(113, 130), "stars": range(130, 145)}


@dataclass(frozen=True)
class Quest:
    fame: int
    needs: dict[str, int]  # How often each symbol must be in sight.
    types: list[str]  # The symbols for which it gives its fame. With none, it gives it once.
    sacrifice: int  # How many sanctuaries its fame costs. Only with `stars`.


@dataclass(frozen=True)
class Card:
    is_sanctuary: bool
    number: int  # As printed on a region; 0 on a sanctuary.
    is_meteor: bool  # Only with `stars`.
    symbols: list[str]  # Wonders, a biome, "clue" and "night", each as often as it is printed.
    quest: Optional[Quest]


def read_counts(counts: dict[str, int]) -> dict[str, int]:
    """The file calls a wonder "plant" here and "wonders_plant" in a quest's types. We use the long name."""
    return {f"wonders_{name}" if f"wonders_{name}" in WONDERS else name: n for name, n in counts.items() if n > 0}


def read_quest(data: dict) -> Quest:
    return Quest(data["fame"], read_counts(data["prerequisites"]), data["types"], data.get("sacrifice", 0))


def read_card(data: dict) -> Card:
    clues = data.get("clues", int(data["clue"]))
    counts = {**data["wonders"], f"biome_{data['biome']}": 1, "clue": clues, "night": int(data["time"]["night"])}
    return Card(
        is_sanctuary=data["sanctuary"],
        number=data["time"]["duration"],
        is_meteor=data.get("meteor", False),
        symbols=[symbol for symbol, n in read_counts(counts).items() for _ in range(n)],
        quest=data["quest"] and read_quest(data["quest"]),
    )


CARDS = [read_card(data) for data in json.loads(Path(__file__).with_name("cards.json").read_text(encoding="utf-8"))]


def height(region: int) -> float:
    """What orders the regions. A meteor is just higher than the region whose number it shares."""
    return CARDS[region].number + (0.5 if CARDS[region].is_meteor else 0)


def symbols_on(cards: list[int]) -> list[str]:
    return [symbol for card in cards for symbol in CARDS[card].symbols]


def cards_in_play(variants: list[str]) -> list[int]:
    return [card for box, cards in BOXES.items() if box == "base" or box in variants for card in cards]
