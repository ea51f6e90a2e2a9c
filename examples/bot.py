#!/usr/bin/env python3
"""A starter bot: plays a live game that it is invited to, or every round in a room.

Usage: examples/bot.py 'LINK TO AN INVITATION OR A ROOM' [NAME]

Put your own ideas in choose_move. docs/live-api.md describes the rest.
"""

import http.client
import json
import random
import re
import secrets
import shutil
import subprocess
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

BUILT = Path(__file__).resolve().parent.parent / "build"
CRISSCROSS = shutil.which("crisscross") or shutil.which("crisscross", path=BUILT)
PATIENCE_SECONDS = 50  # a stream is never silent for more than 20
USAGE = "Usage: bot.py 'LINK' [NAME]\nThe link is an invitation's, or a room's."

State = dict[str, Any]


def choose_move(record: str) -> str:
    """Any of the best moves. `crisscross analyze` lists the legal ones, with their values."""
    command = [CRISSCROSS, "analyze", "-", "--json"]
    moves = json.loads(subprocess.check_output(command, input=record, text=True))["moves"]
    random.shuffle(moves)
    worth = {"loss": 0, "draw": 0.5, "win": 1}
    return max(moves, key=lambda move: worth.get(move["value"], move.get("chance", 0.5)))["move"]


class Refused(Exception):
    def __init__(self, reply: urllib.error.HTTPError) -> None:
        self.status = reply.code
        try:
            super().__init__(json.load(reply)["error"])
        except (ValueError, KeyError, TypeError):
            super().__init__(f"The server answered {reply.code} {reply.reason}.")


class Server:
    def __init__(self, site: str) -> None:
        self.url = urllib.parse.urljoin(site, "api/")
        self.key = secrets.token_hex(16)

    def open(self, path: str, body: State | None = None) -> http.client.HTTPResponse:
        headers = {"Authorization": f"Bearer {self.key}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, headers)
        try:
            return urllib.request.urlopen(request, timeout=PATIENCE_SECONDS)
        except urllib.error.HTTPError as reply:
            raise Refused(reply) from None

    def ask(self, path: str, **body: Any) -> State:
        """A GET, or with any fields, a POST."""
        with self.open(path, body or None) as reply:
            return json.load(reply)

    def states(self, path: str, followed: str) -> Iterator[State]:
        with self.open("events", {"games": [{"id": followed, "key": self.key}]}) as stream:
            for line in stream:
                if line.startswith(b"data:") and line.endswith(b"\n"):
                    state = json.loads(line[len("data:") :])
                    yield state if "record" in state else self.ask(path)  # which gives the cause

    def follow(self, path: str, followed: str, is_done: Callable[[State], bool]) -> None:
        """After any trouble, a new stream begins with the latest state."""
        while True:
            try:
                if any(map(is_done, self.states(path, followed))):
                    return
            except Refused as refusal:
                if refusal.status not in (409, 429) and refusal.status < 500:
                    raise
                print(f"{refusal} Trying again.", file=sys.stderr)
            except (OSError, http.client.HTTPException) as error:
                print(f"The connection failed: {error}. Trying again.", file=sys.stderr)
            time.sleep(1)


def play_game(server: Server, game_id: str, side: str) -> None:
    path = f"games/{game_id}"

    def respond(state: State) -> bool:
        offer = state["offer"]
        if state["result"]:
            print(f"Result: {state['result']}", flush=True)
        elif offer and offer["side"] != side:
            server.ask(f"{path}/answers", kind=offer["kind"], accept=True, revision=state["revision"])
        elif state["to_move"] == side:
            move = choose_move(state["record"])
            server.ask(f"{path}/moves", ply=state["ply"], move=move, taken_back=state["taken_back"])
        return bool(state["result"])

    print(f"Playing {side}.", flush=True)
    server.follow(path, game_id, respond)


def play_room(server: Server, code: str, name: str) -> None:
    """Returns after the last round, if the host has set how many there are."""
    path = f"rooms/{code}"
    played = set()

    def respond(_: State) -> bool:
        room = server.ask(path)  # Only this says which game is yours.
        while room["yours"] and room["yours"]["id"] not in played:
            play_game(server, room["yours"]["id"], room["yours"]["side"])
            played.add(room["yours"]["id"])
            room = server.ask(path)
        return room["round"] == room["rounds"]

    room_id = server.ask(f"{path}/join", name=name)["id"]
    print("In the room.", flush=True)
    try:
        server.follow(path, room_id, respond)
    except KeyboardInterrupt:
        server.open(f"{path}/leave", {}).close()  # or the next round would wait for it
        raise


def main(link: str = "", name: str = "Starter bot", *extra: str) -> None:
    game = re.match(r"(https?://[^#]*)#[^/]+/live/([0-9a-f]{32})/invite/([0-9a-f]{32})", link)
    room = re.match(r"(https?://[^#]*)#room/([0-9A-Za-z]+)", link)
    if not (game or room) or extra:
        sys.exit(USAGE)
    if not CRISSCROSS:
        sys.exit("The program crisscross is not on PATH. Install it, or run scripts/build.")
    try:
        if room:
            play_room(Server(room[1]), room[2], name)
        else:
            server = Server(game[1])
            seat = server.ask(f"games/{game[2]}/join", invite=game[3], name=name)
            play_game(server, game[2], seat["side"])
    except Refused as refusal:
        sys.exit(str(refusal))
    except OSError as error:
        sys.exit(f"The server cannot be reached: {error}.")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main(*sys.argv[1:])
