"""Makes up what a view hides, so that the rules can play on from it."""

from random import Random

from cards import CARDS, cards_in_play
from rules import offer
from view import View


def guess(view: View, dice: Random) -> View:
    """One of the games that fit the view, with no secret left. Each call gives another."""
    world = deal_hidden_cards(view, dice) if "closed" in view.get("variants", []) else view.copy()
    world["players"] = [
        {"chosen": dice.choice(player["hand"]), **player} if player["hasChosen"] else player
        for player in world["players"]
    ]
    if view["willReshuffle"]:
        regions = world["regionDeck"] + [card for player in world["players"] for card in player["hand"]]
        world["reshuffle"] = dice.sample(regions, len(regions))
    return world


def deal_hidden_cards(view: View, dice: Random) -> View:
    """Turns a closed game into an open one, by dealing the cards that are nowhere in sight."""
    seen = view["centre"] + view["offer"] + view["discarded"]
    for player in view["players"]:
        seen += player["hand"] + player["taken"] + player["regions"] + player["sanctuaries"]
    unseen = [card for card in cards_in_play(view["variants"]) if card not in seen]
    dice.shuffle(unseen)
    regions = [card for card in unseen if not CARDS[card].is_sanctuary]
    sanctuaries = [card for card in unseen if CARDS[card].is_sanctuary]

    world: View = {**view, "players": [player.copy() for player in view["players"]]}
    del world["discarded"]
    for player in world["players"]:
        taken = player.pop("taken")
        if None in player["hand"]:
            player["hand"] = [regions.pop() for _ in range(len(player["hand"]) - len(taken))] + taken
    world["variants"] = [variant for variant in view["variants"] if variant != "closed"]
    world["regionDeck"] = regions
    world["sanctuaryDeck"] = [card for card in view["offer"] if card is not None] + sanctuaries
    world["offer"] = offer(world)
    return world
