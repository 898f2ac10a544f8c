"""The view and the moves, as Spieltisch sends them. They are plain dictionaries."""

from typing import Literal, Optional, TypedDict, Union


class DialectExtras(TypedDict, total=False):
    uncycled: list[int]  # The seats that draw their sanctuaries from `ownDecks`.
    returnsFirst: int  # The seat whose returned starting cards go under the deck before all others.


class Dialect(DialectExtras):
    """How another program in a network game departs from the rules."""

    refill: Literal["top", "bottom"]  # The end of the deck from which the centres of rounds 2 to 7 come.
    sanctuaries: Literal["drawn", "any"]  # With "any", that program may keep any sanctuary of the deck.


class PlayerExtras(TypedDict, total=False):
    taken: list[int]  # With `closed`: the cards of this hand that everybody saw it take.
    chosen: int  # Never sent. `guess` and `apply` note the face-down card here.


class Player(PlayerExtras):
    hand: list[int]  # A chosen card stays here until all are revealed.
    regions: list[int]  # In the order laid.
    sanctuaries: list[int]
    hasChosen: bool


class ViewExtras(TypedDict, total=False):
    variants: list[str]  # Any of "below", "stars" and "closed".
    dialect: Dialect
    ownDecks: list[Optional[list[int]]]  # By seat: the sanctuary deck as an `uncycled` seat has it, or None.
    discarded: list[int]  # With `closed`: the centre cards that have left the game.
    reshuffle: list[int]  # Never sent. `guess` notes the deck's coming order here.


class View(ViewExtras):
    """With `closed`, each card of the decks and of the other hands is None, until `guess` fills it in."""

    round: int
    phase: Literal["keep", "explore", "collect", "over"]
    order: list[int]
    toMove: Optional[int]
    players: list[Player]
    centre: list[int]
    offer: list[int]  # The sanctuaries that the player to move draws. They are still in their deck.
    regionDeck: list[int]  # Top first. See `Dialect` for the end from which it is dealt.
    sanctuaryDeck: list[int]
    willReshuffle: bool  # Whether `regionDeck` is shuffled after the last `keep`.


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
