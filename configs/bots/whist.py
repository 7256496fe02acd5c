# A bot for Whist, Partnership Whist, Oh Hell and German Whist. Save each change, then run
# "Whist: Rerun Last Game" to try it on the same cards. "Whist: Run Arena…" measures it. What it
# prints goes to the Output panel, under "Whist Bots".

from __future__ import annotations

import json
import os
import random
import sys
from typing import TypedDict

# Only answers go to the game. All that is printed from here on goes to the log.
if __name__ == "__main__":
    ANSWERS = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)

# A card is its rank, then its suit: "QS" is the queen of spades and "TH" the ten of hearts.
RANKS = "23456789TJQKA"


class Play(TypedDict):
    seat: int
    card: str


class View(TypedDict, total=False):
    hand: list[str]
    legal: list  # Cards, or numbers when it is time to bid.
    trump: str | None
    trick: list[Play]
    scores: list[int]
    bids: list[int | None]  # In Oh Hell, by seat.
    tricks: list[int]  # In Oh Hell and Partnership Whist, by seat.
    prize: str | None  # In German Whist.


class Player:
    """Plays one game, in a seat that is counted from 0."""

    def __init__(self, seat: int, rules: dict) -> None:
        self.seat = seat
        self.partner = (seat + 2) % 4 if rules.get("game") == "partnership-whist" else None
        self.played: set[str] = set()

    def observe(self, event: dict) -> None:
        """Learn here, and only here. Ignore any type of event that you don't know."""
        if event["type"] == "deal":
            self.played.clear()
        if event["type"] == "play":
            self.played.add(event["card"])

    def choose(self, view: View) -> str | int:
        """Returns one of the legal moves."""
        trick, trump = view["trick"], view["trump"]
        bids, prize = view.get("bids"), view.get("prize")

        def is_good(card: str) -> bool:
            return card[0] == "A" or card[1] == trump

        # Oh Hell starts with a bid.
        if bids and bids[self.seat] is None:
            hope = sum(is_good(card) and RANKS.index(card[0]) > 5 for card in view["hand"])
            return next((bid for bid in view["legal"] if bid >= hope), view["legal"][-1])

        cards = sorted(view["legal"], key=lambda card: (card[1] == trump, RANKS.index(card[0])))
        # A trick is not worth winning once a bid is made, nor for a poor prize in German Whist.
        if (bids and view["tricks"][self.seat] == bids[self.seat]) or (prize and not is_good(prize)):
            return cards[0]
        if not trick:
            tops = [c for c in cards if c[0] == ("K" if "A" + c[1] in self.played else "A")]
            return (tops or cards)[0]

        def power(card: str) -> tuple[bool, bool, int]:
            return card[1] == trump, card[1] == trick[0]["card"][1], RANKS.index(card[0])

        best = max(trick, key=lambda play: power(play["card"]))
        winners = [card for card in cards if power(card) > power(best["card"])]
        return winners[0] if winners and best["seat"] != self.partner else cards[0]


def main() -> None:
    """Reads one JSON object a line, and answers each "choose" with one."""
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            # A new game, or the same one told again after an undo: forget everything.
            player = Player(message["seat"], message["rules"])
        elif message["type"] == "choose":
            # Use random as you like: with this, the same seed brings the same game.
            random.seed(message["seed"])
            print(json.dumps({"move": player.choose(message["view"])}), file=ANSWERS, flush=True)
        else:
            player.observe(message)


if __name__ == "__main__":
    main()
