"""The protocol. The main thread thinks, and another reads the input, so that a `stop` is heard meanwhile."""

import json
import sys
import time
from queue import Queue
from random import Random
from threading import Event, Thread

from search import choose

GUESSES = int(sys.argv[1]) if len(sys.argv) > 1 else 500  # For each turn, unless the time ends first.
BUDGET_SHARE = 0.8  # The rest is for the last play-out and the answer's way back.


def listen(inbox: Queue) -> None:
    """Passes on each message with its time of arrival and its signal to stop. None ends them."""
    turn_id, stop = None, Event()
    try:
        for line in sys.stdin:
            arrived, message = time.monotonic(), json.loads(line)
            if message["type"] == "turn":
                turn_id, stop = message["id"], Event()
            elif message["type"] == "stop" and message["id"] == turn_id:
                stop.set()
            inbox.put((message, arrived, stop))
    finally:
        stop.set()
        inbox.put(None)


def think(turn: dict, arrived: float, stop: Event, dice: Random) -> dict:
    if turn["game"] != "faraway":
        return dice.choice(turn["legal"])
    deadline = arrived + BUDGET_SHARE * turn["budgetMs"] / 1000

    def must_stop() -> bool:
        return stop.is_set() or time.monotonic() > deadline

    return choose(turn["view"], turn["seat"], turn["legal"], GUESSES, dice, must_stop)


def send(**message: object) -> None:
    print(json.dumps(message), flush=True)


def main() -> None:
    inbox: Queue = Queue()
    Thread(target=listen, args=[inbox], daemon=True).start()
    dice = Random()
    for message, arrived, stop in iter(inbox.get, None):
        if message["type"] == "hello":
            dice.seed(message.get("seed"))
            send(type="ready", protocol=1, name="My Python bot")
        elif message["type"] == "turn":
            send(type="move", id=message["id"], move=think(message, arrived, stop, dice))


if __name__ == "__main__":
    main()
