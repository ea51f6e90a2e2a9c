#!/usr/bin/env python3
"""A starter engine for every game. Copy it, and put your own ideas in choose_move.

    crisscross play four-in-a-row --level 'gtp:python3 engine.py'
    crisscross tournament four-in-a-row 'gtp:python3 engine.py' easy medium --games 100

It speaks the engine protocol of docs/formats.md on stdin and stdout, so print your own notes to
stderr. It knows no rules: `crisscross engine` keeps its board, and `ask` talks to that.
"""

import os
import random
import signal
import subprocess
import sys

# The program that starts an engine says where it is.
PROGRAM = os.environ.get("CRISSCROSS", "crisscross")
BOARD_COMMANDS = ["set_game", "set_rules", "boardsize", "clear_board", "play", "undo", "showboard"]
OWN_COMMANDS = ["protocol_version", "name", "version", "known_command", "list_commands"]
COMMANDS = [*BOARD_COMMANDS, *OWN_COMMANDS, "set_seed", "genmove", "quit"]


def choose_move(side: str, moves: list[str]) -> str:
    """Returns one of the moves, or "resign". This picks one that wins at once, or else any."""
    for move in moves:
        ask(f"play {side} {move}")
        winner = ask("winner")
        ask("undo")
        if winner not in ("none", "draw"):
            return move
    return random.choice(moves)


class Refusal(Exception):
    """An answer that begins with "?"."""


def ask(command: str) -> str:
    """The board's answer to a command."""
    print(command, file=board.stdin, flush=True)
    reply = ""
    while line := board.stdout.readline().rstrip("\n"):
        reply += line + "\n"
    if not reply.startswith("="):
        raise Refusal(reply[2:-1])
    return reply[2:-1]


def genmove(side: str) -> str:
    moves = ask(f"legal_moves {side}").split()
    if not moves:
        raise Refusal("illegal move")
    move = choose_move(side, moves)
    if move in moves:  # anything else is "resign", or a mistake that the referee will name
        ask(f"play {side} {move}")
    return move


def answer(command: str, argument: str) -> str:
    if command in BOARD_COMMANDS:
        return ask(f"{command} {argument}")
    if command == "genmove":
        return genmove(argument)
    if command == "set_seed":  # with this, the same seed gives the same tournament
        random.seed(argument)
        return ""
    if command not in COMMANDS:
        raise Refusal("unknown command")
    return {
        "protocol_version": "2",
        "name": "Starter",
        "version": "1",
        "known_command": "true" if argument in COMMANDS else "false",
        "list_commands": "\n".join(COMMANDS),
        "quit": "",
    }[command]


def main() -> None:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # end quietly if the match is interrupted
    for line in sys.stdin:
        words = line.partition("#")[0].split()
        number = words.pop(0) if words and words[0].isdigit() else ""
        if not words:
            continue
        try:
            print(f"={number} {answer(words[0], ' '.join(words[1:]))}\n", flush=True)
        except Refusal as refusal:
            print(f"?{number} {refusal}\n", flush=True)
        if words[0] == "quit":
            break


try:
    board = subprocess.Popen(
        [PROGRAM, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    )
except OSError as error:
    sys.exit(f"Cannot run {PROGRAM}: {error.strerror}. Put it on PATH, or its path in CRISSCROSS.")
with board:
    main()
