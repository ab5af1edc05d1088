#!/usr/bin/env python3
"""A small bot that plays CursedRL through `cursedrl-lab play`. It needs Python 3.8 and no package.

    python3 examples/bot.py --lab target/debug/cursedrl-lab --seed 3 --record run.replay

The lab prints one line of JSON when it starts, and one for each command that it reads. The bot
asks its habits in turn for commands, and sends them until the game accepts one. A refused command
costs nothing, so the bot need not know every rule. docs/lab.md lists the commands and the fields.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
from collections import deque
from collections.abc import Iterator
from typing import Any, Dict, Tuple

State = Dict[str, Any]  # One line of the lab's JSON.
Tile = Tuple[int, int]

# Two cursed strikes a turn get through a spirit's guard, with no technique to aim.
CHARACTER = ["--clan", "nanami", "--birth", "close_combat=1,attack=2", "--item", "cursed_tanto"]
UPGRADES = ["health", "attack", "close_combat", "generation"]
BANDAGE, BANDAGES_WANTED = "cursed_bandage", 5
MOST_COMMANDS = 20_000

DIRECTIONS = {
    "n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0),
    "ne": (1, -1), "se": (1, 1), "sw": (-1, 1), "nw": (-1, -1),
}


class Lab:
    """A running `cursedrl-lab play`, and the last state that it printed."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin and process.stdout, "both are pipes"
        self.commands, self.states = process.stdin, process.stdout
        self.state = self.read()

    def read(self) -> State:
        line = self.states.readline()
        if not line:
            sys.exit("The lab has stopped.")
        state: State = json.loads(line)
        return state

    def send(self, command: str) -> bool:
        """Plays a command, and says whether the game accepted it."""
        print(command, file=self.commands, flush=True)
        self.state = self.read()
        return bool(self.state["ok"])


def tiles(state: State, glyphs: str) -> set[Tile]:
    """The known tiles that show one of these glyphs."""
    rows = enumerate(state["map"])
    return {(x, y) for y, row in rows for x, glyph in enumerate(row) if glyph in glyphs}


def walk(state: State, goals: set[Tile]) -> Iterator[str]:
    """Yields the first step of a shortest way to the nearest goal, if there is a way."""
    ground, start = tiles(state, ".<>$&"), tuple(state["player"]["pos"])
    first_step, frontier = {start: ""}, deque([start])
    while frontier:
        x, y = here = frontier.popleft()
        if here in goals and here != start:
            yield f"move {first_step[here]}"
            return
        for direction, (dx, dy) in DIRECTIONS.items():
            there = (x + dx, y + dy)
            between_walls = (x + dx, y) not in ground and (x, y + dy) not in ground
            if there in ground and there not in first_step and not between_walls:
                first_step[there] = first_step[here] or direction
                frontier.append(there)


def enemies(state: State) -> set[Tile]:
    return {tuple(unit["pos"]) for unit in state["units"] if unit["side"] == "enemy"}


# Each habit yields the commands that it would like to play, the best first.


def advance(state: State) -> Iterator[str]:
    player = state["player"]
    if player["can_advance"]:
        yield "learn healing"
        wanted = [offer for offer in player["upgrades"] if offer["id"] in UPGRADES]
        for offer in sorted(wanted, key=lambda offer: offer["price"]):
            yield f"upgrade {offer['id']}"
        yield "finish_advancement"


def prepare(state: State) -> Iterator[str]:
    player = state["player"]
    for item in ("training_uniform", BANDAGE):
        if item in player["items"] and item not in player["equipped"]:
            yield f"equip {item}"
    if player["reinforcement"] != [2, 5]:
        yield "reinforce 2 5"
    if state["shop"] and player["items"].get(BANDAGE, 0) < BANDAGES_WANTED:
        yield f"buy {BANDAGE}"


def fight(state: State) -> Iterator[str]:
    if enemies(state):
        yield from walk(state, enemies(state))  # A step into an enemy is a strike.
        yield "wait"


def recover(state: State) -> Iterator[str]:
    player = state["player"]
    if player["max_hp"] - player["hp"] >= 10:
        yield "use healing 20"
        yield "tool"
    if player["ce"] < player["max_ce"]:
        yield "rest"


def descend(state: State) -> Iterator[str]:
    player = state["player"]
    loot = {tuple(it["pos"]) for it in state["things"] if "Key" in it["name"]}
    if player["points"] >= 5 and BANDAGE not in player["items"]:
        loot |= tiles(state, "$")
    yield from walk(state, loot)
    yield "explore"
    stairs = tiles(state, ">")
    if tuple(player["pos"]) in stairs:
        yield "stairs"
    yield from walk(state, stairs)
    yield "wait"


HABITS = [advance, prepare, fight, recover, descend]


def play(lab: Lab, last_floor: int | None) -> None:
    for _ in range(MOST_COMMANDS):
        state = lab.state
        if state["outcome"] != "playing" or state["floor"] == last_floor:
            return
        for command in (command for habit in HABITS for command in habit(state)):
            if lab.send(command):
                break


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays one run. Other flags go to the lab.")
    parser.add_argument("--lab", default="cursedrl-lab", help="the path of the lab")
    parser.add_argument("--until", type=int, metavar="FLOOR", help="stop on reaching this floor")
    options, flags = parser.parse_known_args()
    command = [options.lab, "play", *CHARACTER, *flags]
    try:
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
    except OSError as error:
        sys.exit(f"Cannot start {options.lab}: {error.strerror}. Give its path with --lab.")
    with process:  # Closing its input ends the lab, which then finishes any recording.
        lab = Lab(process)
        play(lab, options.until)
    keys = ("seed", "outcome", "floor", "turn", "cause")
    print(json.dumps({key: lab.state.get(key) for key in keys}))


if __name__ == "__main__":
    main()
