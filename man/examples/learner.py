#!/usr/bin/env python3
"""Learns court from its results, and keeps what it has learned in a file. See ponder-program(5).

It is a gradient bandit. Each situation has a score for each option. While it learns, it draws one
option for each situation and keeps to it for a match; a better result than usual raises those scores.
"""
import json
import math
import random
import sys
from pathlib import Path
from typing import Any

OPTIONS = ["wait", "shoot", "gather", "drive", "fetch", "sprint"]
ORDERS = {"shoot": "shoot", "gather": "gather", "sprint": "chase ball"}
STEP = 0.04

path, learns = Path(sys.argv[1]), sys.argv[2:] == ["learn"]
table: dict[str, dict[str, float]] = json.loads(path.read_text()) if path.exists() else {}
taken: dict[str, str] = {}
team, matches, usual = 0, 0, 0.0


def chances(scores: dict[str, float]) -> dict[str, float]:
    total = sum(map(math.exp, scores.values()))
    return {option: math.exp(score) / total for option, score in scores.items()}


def order(option: str, me: str, seen: dict[str, Any]) -> str:
    at = next(agent for agent in seen["agents"] if agent["id"] == me)
    if at["gathering"]:
        return "shoot" if at["peak_in"] < 4 else "move nobody 0 0"
    to = {"drive": seen["hoop"], "fetch": seen["landing"]}.get(option, at)
    dx, dy = (to[axis] - at[axis] for axis in "xy")
    return ORDERS.get(option, f"move nobody {(dx > 8) - (dx < -8)} {(dy > 8) - (dy < -8)}")


def answer(me: str, seen: dict[str, Any]) -> str:
    senses = seen["senses"][me]
    loose = "loose" if seen["ball"]["state"] == "loose" and senses["fresh"] else "no ball"
    situation = f"range {min(2, senses['far'] // 40):.0f}" if seen["ball"]["owner"] == me else loose
    scores = table.setdefault(situation, dict.fromkeys(OPTIONS, 0.0))
    if situation not in taken:
        drawn = random.choices(list(scores), list(chances(scores).values()))[0]
        taken[situation] = drawn if learns else max(scores, key=scores.__getitem__)
    listed = " ".join(f"{option}={score:.2f}" for option, score in scores.items())
    return f"{me} {order(taken[situation], me, seen)} # {me}: {listed}"


for line in sys.stdin:
    record = json.loads(line)
    if record["type"] == "match":
        team, taken = int(record["side"] == "enemy"), {}
        random.seed(record["seed"])
    elif record["type"] == "observe":
        print(answer(record["you"][0], record), flush=True)
    elif learns:
        margin = record["score"][team] - record["score"][1 - team] / 2
        matches += 1
        usual += (margin - usual) / min(matches, 20)
        for situation, chosen in taken.items():
            for option, chance in chances(table[situation]).items():
                table[situation][option] += STEP * (margin - usual) * ((option == chosen) - chance)
        path.with_suffix(".new").write_text(json.dumps(table))
        path.with_suffix(".new").replace(path)
