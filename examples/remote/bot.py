#!/usr/bin/env python3
"""A bot that plays on an `arena serve` from another machine, as a person would.

It needs the websockets library (Debian: python3-websockets). Put your strategy in choose().

    bot.py http://127.0.0.1:8080 Robin wuxing --against greedy
    bot.py http://127.0.0.1:8080 Robin snake --matches 10 --token-file robin.token
"""

import argparse
import asyncio
import json
import os
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from websockets.client import connect
from websockets.exceptions import WebSocketException

Message = dict[str, Any]

# Seconds to wait before each new try, after which the server is taken to be gone.
RETRY_DELAYS = [0.1, 0.5, 1, 2, 4, 8, 15]

# A message came late, or again after a dropped connection. The match goes on.
HARMLESS_ERRORS = {"stale_turn", "not_your_turn", "not_your_match", "busy"}


def choose(seat: int, observation: dict[str, Any], legal: list[str]) -> str:
    """Returns one of `legal`. `arena games GAME` explains the observation."""
    return random.choice(legal)


class Stopped(Exception):
    """Trying again would not help."""


class Player:
    """Answers the server's messages. It outlives a connection, and so keeps the token."""

    def __init__(self, settings: argparse.Namespace) -> None:
        self.settings = settings
        self.token = read_token(settings.token_file)
        self.match: int | None = None
        self.seat = 0
        self.matches_left: int = settings.matches

    def hello(self) -> Message:
        if self.token:
            return {"type": "hello", "token": self.token}
        return {"type": "hello", "name": self.settings.name, "join_code": self.settings.join_code}

    def answer(self, message: Message) -> Message | None:
        match message["type"]:
            case "welcome":
                return self.welcomed(message)
            case "start":
                self.match, self.seat = message["match"], message["seat"]
            case "turn":
                action = choose(self.seat, message["observation"], message.get("legal", []))
                turn = {"match": message["match"], "turn": message["turn"]}
                return {"type": "action", **turn, "action": action}
            case "end":
                rank, points = message["ranks"][self.seat], message["points"][self.seat]
                return self.finished(f"rank {rank}, points {points} ({message['reason']})")
            case "void":
                return self.finished(f"void ({message['message']})")
            case "error" if message["code"] not in HARMLESS_ERRORS:
                raise Stopped(f"{message['message']} ({message['code']})")
        return None

    def welcomed(self, message: Message) -> Message | None:
        if not self.token:
            self.token = message["token"]
            save_token(self.settings.token_file, message["token"])
        if message["match"] is not None:
            # The server now sends `start` and any pending `turn` again.
            print(f"Back in match {message['match']}", file=sys.stderr)
            return None
        if self.match is not None:
            return self.finished("ended while the connection was down")
        return self.request()

    def finished(self, result: str) -> Message | None:
        print(f"Match {self.match}: {result}", flush=True)
        self.match = None
        self.matches_left -= 1
        return self.request() if self.matches_left > 0 else None

    def request(self) -> Message:
        if self.settings.against:
            return {"type": "play", "game": self.settings.game, "opponents": self.settings.against}
        return {"type": "search", "game": self.settings.game}


def read_token(file: Path | None) -> str:
    return file.read_text("utf-8-sig").strip() if file and file.exists() else ""


def save_token(file: Path | None, token: str) -> None:
    if file:
        # Whoever can read the token can play under the name.
        with open(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as out:
            print(token, file=out)


def socket_url(address: str) -> str:
    """The WebSocket behind the address that `arena serve` prints."""
    parts = urlsplit(address if "://" in address else f"http://{address}")
    scheme = "wss" if parts.scheme in ("https", "wss") else "ws"
    return f"{scheme}://{parts.netloc}{parts.path.rstrip('/').removesuffix('/ws')}/ws"


async def play(url: str, player: Player) -> None:
    delays: Iterator[float] = iter([])  # An address that has never answered is probably wrong.
    while player.matches_left > 0:
        try:
            async with connect(url, max_size=None) as socket:
                await socket.send(json.dumps(player.hello()))
                while player.matches_left > 0:
                    reply = player.answer(json.loads(await socket.recv()))
                    delays = iter(RETRY_DELAYS)
                    if reply:
                        await socket.send(json.dumps(reply))
        except (WebSocketException, OSError, asyncio.TimeoutError) as error:
            delay = next(delays, None)
            if delay is None:
                raise Stopped(f"cannot reach {url}: {error}") from error
            print("The connection dropped; trying again", file=sys.stderr)
            await asyncio.sleep(delay)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("address", help="as `arena serve` prints it")
    parser.add_argument("name", help="the name to play under")
    parser.add_argument("game")
    parser.add_argument("--against", nargs="+", metavar="BOT", help="bots; else a quick match")
    parser.add_argument("--matches", type=int, default=1, metavar="N", help="how many (default 1)")
    parser.add_argument("--token-file", type=Path, metavar="FILE", help="keeps the name for later")
    parser.add_argument("--join-code", default="", metavar="CODE", help="where the server has one")
    settings = parser.parse_args()
    try:
        asyncio.run(play(socket_url(settings.address), Player(settings)))
    except Stopped as reason:
        sys.exit(f"{parser.prog}: {reason}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
