#!/usr/bin/env python3
"""A starter bot for any game. Put your strategy in choose()."""

import json
import random
import sys
from typing import Any


def choose(seat: int, observation: dict[str, Any], legal: list[str]) -> str:
    """Returns one of `legal`. `arena games GAME` explains the observation."""
    return random.choice(legal)


def reply(message: dict[str, Any]) -> None:
    # Without the flush, the arena would never see the line.
    print(json.dumps(message), flush=True)


def main() -> None:
    seat = 0
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            seat = message["seat"]
            random.seed(message["seed"])
            # "reuse" lets this process play the next match too, so reset any state here.
            reply({"ready": True, "reuse": True})
        elif message["type"] == "turn":
            action = choose(seat, message["observation"], message.get("legal", []))
            reply({"turn": message["turn"], "action": action})


if __name__ == "__main__":
    main()
