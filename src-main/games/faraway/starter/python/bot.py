import json
import random
import sys

from faraway import ROUNDS, Move, Player, View, score

SAMPLES = 20


def after(me: Player, move: Move) -> tuple[list[int], list[int], list[int]]:
    """My regions, sanctuaries and hand, once the move is made."""
    regions, sanctuaries, hand = me["regions"], me["sanctuaries"], me["hand"]
    if move["type"] == "keep":
        return regions, sanctuaries, move["cards"]
    if move["type"] == "explore":
        return regions + [move["card"]], sanctuaries, [card for card in hand if card != move["card"]]
    kept = [] if move["sanctuary"] is None else [move["sanctuary"]]
    taken = [] if move["region"] is None else [move["region"]]
    return regions, sanctuaries + kept, hand + taken


def worth(view: View, seat: int, move: Move) -> float:
    regions, sanctuaries, hand = after(view["players"][seat], move)
    missing = ROUNDS - len(regions)
    dice = random.Random(view["round"])  # The same for every move, so that luck favours none.
    total = 0
    for _ in range(SAMPLES):
        cards = hand + dice.sample(view["regionDeck"], min(max(missing - 1, 0), len(view["regionDeck"])))
        total += score(regions + dice.sample(cards, min(missing, len(cards))), sanctuaries)
    return total / SAMPLES


def choose(view: View, seat: int, legal: list[Move]) -> Move:
    return max(legal, key=lambda move: worth(view, seat, move))


def send(**message: object) -> None:
    print(json.dumps(message), flush=True)


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "hello":
            send(type="ready", protocol=1, name="My Python bot")
        elif message["type"] == "turn":
            legal = message["legal"]
            is_known = message["game"] == "faraway" and "variants" not in message["view"]
            move = choose(message["view"], message["seat"], legal) if is_known else random.choice(legal)
            send(type="move", id=message["id"], move=move)


if __name__ == "__main__":
    main()
