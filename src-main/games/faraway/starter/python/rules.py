"""Which moves are legal, and what a move does. A view is never changed: `apply` returns a new one."""

from itertools import combinations
from typing import Optional

from cards import height, symbols_on
from view import Move, Player, View

ROUNDS = 8
HAND_SIZE = 3


def legal(view: View) -> list[Move]:
    if view["phase"] == "over":
        return []
    hand = view["players"][view["toMove"]]["hand"]
    if view["phase"] == "keep":
        return [{"type": "keep", "cards": list(cards)} for cards in combinations(hand, HAND_SIZE)]
    if view["phase"] == "explore":
        return [{"type": "explore", "card": card} for card in hand]
    return [
        {"type": "collect", "sanctuary": sanctuary, "region": region}
        for sanctuary in view["offer"] or [None]
        for region in view["centre"] or [None]
    ]


def apply(view: View, move: Move) -> View:
    """The view after a move, which is trusted to be legal. Where that hangs on a secret, `guess` must come first."""
    if "closed" in view.get("variants", []):
        raise ValueError("The hands and decks are hidden. Call guess first.")
    if move["type"] == "keep":
        after = keep(view, move["cards"])
    elif move["type"] == "explore":
        after = {**view, "players": change_mover(view, hasChosen=True, chosen=move["card"])}
    else:
        after = collect(view, move["sanctuary"], move["region"])
    waiting = view["order"][view["order"].index(view["toMove"]) + 1 :]
    after = {**after, "toMove": waiting[0]} if waiting else end_phase(after)
    return {**after, "offer": offer(after)}


def offer(view: View) -> list[int]:
    """A region that is higher than the one before draws one sanctuary, and one more for each clue."""
    if view["phase"] != "collect" or view["round"] == 1:
        return []
    player = view["players"][view["toMove"]]
    if height(player["regions"][-1]) < height(player["regions"][-2]):
        return []
    own_deck = view["ownDecks"][view["toMove"]] if "ownDecks" in view else None
    deck = view["sanctuaryDeck"] if own_deck is None else own_deck
    return deck[: 1 + symbols_on(player["regions"] + player["sanctuaries"]).count("clue")]


def keep(view: View, cards: list[int]) -> View:
    seat, deck = view["toMove"], view["regionDeck"]
    hand = view["players"][seat]["hand"]
    returned = [card for card in hand if card not in cards]
    place = len(deck)
    if view.get("dialect", {}).get("returnsFirst") == seat:
        place -= view["order"].index(seat) * len(returned)
    return {
        **view,
        "players": change_mover(view, hand=[card for card in hand if card in cards]),
        "regionDeck": deck[:place] + returned + deck[place:],
    }


def collect(view: View, sanctuary: Optional[int], region: Optional[int]) -> View:
    def after_draw(deck: list[int], count: int) -> list[int]:
        """The cards drawn go under the deck, but for the one that is kept."""
        return without(deck[count:] + deck[:count], sanctuary)

    player, drawn = view["players"][view["toMove"]], len(view["offer"])
    hand, sanctuaries = plus(player["hand"], region), plus(player["sanctuaries"], sanctuary)
    after: View = {
        **view,
        "players": change_mover(view, hand=hand, sanctuaries=sanctuaries),
        "centre": without(view["centre"], region),
        "sanctuaryDeck": after_draw(view["sanctuaryDeck"], drawn),
    }
    if "ownDecks" in view:
        # In a seat's own deck, what the others draw and do not keep stays where it is.
        after["ownDecks"] = [
            deck and after_draw(deck, drawn if seat == view["toMove"] else 0)
            for seat, deck in enumerate(view["ownDecks"])
        ]
    return after


def end_phase(view: View) -> View:
    if view["phase"] == "keep":
        return begin_round(reshuffle(view) if view["willReshuffle"] else view, 1)
    if view["phase"] == "explore":
        return reveal(view)
    if view["round"] < ROUNDS:
        return begin_round(view, view["round"] + 1)
    return {**view, "phase": "over", "toMove": None}


def reshuffle(view: View) -> View:
    if "reshuffle" not in view:
        raise ValueError("The deck's new order is hidden. Call guess first.")
    after: View = {**view, "willReshuffle": False}
    after["regionDeck"] = [card for card in after.pop("reshuffle") if card in view["regionDeck"]]
    return after


def reveal(view: View) -> View:
    if any("chosen" not in player for player in view["players"]):
        raise ValueError("A face-down card is hidden. Call guess first.")
    players: list[Player] = [
        {
            "hand": without(player["hand"], player["chosen"]),
            "regions": player["regions"] + [player["chosen"]],
            "sanctuaries": player["sanctuaries"],
            "hasChosen": False,
        }
        for player in view["players"]
    ]
    order = sorted(view["order"], key=lambda seat: height(players[seat]["regions"][-1]))
    return {**view, "phase": "collect", "players": players, "order": order, "toMove": order[0]}


def begin_round(view: View, number: int) -> View:
    deck = view["regionDeck"]
    size = len(view["players"]) + 1 if number < ROUNDS else 0
    # Even a program that refills from the bottom lays its first centre from the top.
    if number > 1 and view.get("dialect", {}).get("refill") == "bottom":
        centre, rest = deck[::-1][:size], deck[: len(deck) - size]
    else:
        centre, rest = deck[:size], deck[size:]
    first = view["order"][0]
    return {**view, "round": number, "phase": "explore", "toMove": first, "centre": centre, "regionDeck": rest}


def change_mover(view: View, **change: object) -> list[Player]:
    players = list(view["players"])
    players[view["toMove"]] = {**players[view["toMove"]], **change}
    return players


def plus(cards: list[int], card: Optional[int]) -> list[int]:
    return cards if card is None else cards + [card]


def without(cards: list[int], unwanted: Optional[int]) -> list[int]:
    return [card for card in cards if card != unwanted]
