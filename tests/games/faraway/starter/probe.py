"""Answers each line of input with what the Python template's rules make of it."""

import json
import sys
from random import Random

from guess import guess
from rules import apply, legal
from scoring import result


def answer(question):
    view = question["view"]
    if "seed" in question:
        return guess(view, Random(question["seed"]))
    end = result(view)
    after = apply(view, question["move"]) if "move" in question else None
    return {"legal": legal(view), "after": after, "result": end and end._asdict()}


for line in sys.stdin:
    question = json.loads(line)
    try:
        reply = answer(question)
    except ValueError as error:
        reply = str(error)
    assert question == json.loads(line), "The view was changed."
    print(json.dumps(reply))
