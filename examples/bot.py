#!/usr/bin/env python3
"""A starter bot: accepts an invitation, and plays that live game to its end.

Usage: examples/bot.py 'INVITATION LINK' [NAME]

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
from pathlib import Path

BUILT = Path(__file__).resolve().parent.parent / "build"
CRISSCROSS = shutil.which("crisscross") or shutil.which("crisscross", path=BUILT)
PATIENCE_SECONDS = 50  # a stream is never silent for more than 20


def choose_move(record):
    """Any of the best moves. `crisscross analyze` lists the legal ones, with their exact values."""
    command = [CRISSCROSS, "analyze", "-", "--json"]
    moves = json.loads(subprocess.check_output(command, input=record, text=True))["moves"]
    random.shuffle(moves)
    return max(moves, key=lambda move: ["loss", "draw", "win"].index(move["value"]))["move"]


class Refused(Exception):
    def __init__(self, reply):
        self.status = reply.code
        try:
            super().__init__(json.load(reply)["error"])
        except (ValueError, KeyError, TypeError):
            super().__init__(f"The server answered {reply.code} {reply.reason}.")


class Seat:
    def __init__(self, site, game_id):
        self.url = urllib.parse.urljoin(site, f"api/games/{game_id}/")
        self.headers = {
            "Authorization": f"Bearer {secrets.token_hex(16)}",
            "Content-Type": "application/json",
        }

    def open(self, route, data=None):
        request = urllib.request.Request(self.url + route, data, self.headers)
        try:
            return urllib.request.urlopen(request, timeout=PATIENCE_SECONDS)
        except urllib.error.HTTPError as reply:
            raise Refused(reply) from None

    def post(self, route, **body):
        with self.open(route, json.dumps(body).encode()) as reply:
            return json.load(reply)

    def states(self):
        with self.open("events") as stream:
            for line in stream:
                if line.startswith(b"data:") and line.endswith(b"\n"):
                    state = json.loads(line[len("data:") :])
                    if "record" not in state:
                        return  # Opening it again gives the cause.
                    yield state


def respond(seat, side, state):
    if state["offer"] and state["offer"]["side"] != side:
        seat.post("answers", kind=state["offer"]["kind"], accept=True, revision=state["revision"])
    elif state["to_move"] == side:
        move = choose_move(state["record"])
        seat.post("moves", ply=state["ply"], move=move, taken_back=state["taken_back"])


def play(seat, side):
    """Returns the result. After any trouble, a new stream begins with the latest state."""
    while True:
        try:
            for state in seat.states():
                if state["result"]:
                    return state["result"]
                respond(seat, side, state)
        except Refused as refusal:
            if refusal.status == 409:  # The game had moved on.
                continue
            if refusal.status != 429 and refusal.status < 500:
                raise
            print(f"{refusal} Trying again.", file=sys.stderr)
        except (OSError, http.client.HTTPException) as error:
            print(f"The connection failed: {error}. Trying again.", file=sys.stderr)
        time.sleep(1)


def main(link="", name="Starter bot", *extra):
    found = re.match(r"(https?://[^#]*)#[^/]+/live/([0-9a-f]{32})/invite/([0-9a-f]{32})", link)
    if not found or extra:
        sys.exit("Usage: bot.py 'INVITATION LINK' [NAME]\nThe link comes from \"Play a friend\".")
    if not CRISSCROSS:
        sys.exit("The program crisscross is not on PATH. Install it, or run scripts/build.")
    site, game_id, invite = found.groups()
    seat = Seat(site, game_id)
    try:
        side = seat.post("join", invite=invite, name=name)["side"]
        print(f"Playing {side}.", flush=True)
        print(f"Result: {play(seat, side)}")
    except Refused as refusal:
        sys.exit(str(refusal))
    except OSError as error:
        sys.exit(f"The server cannot be reached: {error}.")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main(*sys.argv[1:])
