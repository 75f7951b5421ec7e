#!/usr/bin/env python3
"""Learns court from its results, and keeps what it has learned in a file. See ponder-program(5).

Each situation has a score for each option: the mean margin of the matches in which it took that
option there. While it learns, it sometimes tries another option for a whole match.
"""
import json
import random
import sys
from pathlib import Path
from typing import Any

OPTIONS = {"wait": "move nobody 0 0", "shoot": "shoot", "drive": "chase hoop", "fetch": "chase ball"}
STEP, CURIOSITY = 0.1, 0.15

path, learns = Path(sys.argv[1]), sys.argv[2:] == ["learn"]
table: dict[str, dict[str, float]] = json.loads(path.read_text()) if path.exists() else {}
taken: dict[str, str] = {}
team = 0


def answer(me: str, senses: dict[str, Any]) -> str:
    situation = f"odds {int(senses['odds'] * 5)}" if senses["mine"] else "no ball"
    scores = table.setdefault(situation, dict.fromkeys(OPTIONS, 0.0))
    if situation not in taken:
        explores = learns and random.random() < CURIOSITY
        taken[situation] = random.choice(list(OPTIONS)) if explores else max(scores, key=scores.__getitem__)
    listed = " ".join(f"{option}={score:.2f}" for option, score in scores.items())
    return f"{me} {OPTIONS[taken[situation]]} # {me}: {listed}"


for line in sys.stdin:
    record = json.loads(line)
    if record["type"] == "match":
        team, taken = int(record["side"] == "enemy"), {}
        random.seed(record["seed"])
    elif record["type"] == "observe":
        print(answer(record["you"][0], record["senses"][record["you"][0]]), flush=True)
    elif learns:
        margin = record["score"][team] - record["score"][1 - team]
        for situation, option in taken.items():
            table[situation][option] += STEP * (margin - table[situation][option])
        path.with_suffix(".new").write_text(json.dumps(table))
        path.with_suffix(".new").replace(path)
