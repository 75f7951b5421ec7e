#!/usr/bin/env python3
"""Plays court from outside: ponder sim court --ally 'exec:python3 bot.py' --enemy basic"""
import json
import math
import sys
from typing import Any

Thing = dict[str, Any]


def run(me: Thing, to: Thing) -> str:
    dx, dy = (to[axis] - me[axis] for axis in "xy")
    return f"move nobody {(dx > 8) - (dx < -8)} {(dy > 8) - (dy < -8)}"


def order(me: Thing, seen: Thing) -> str:
    if me["gathering"]:
        return "shoot # at the peak" if me["peak_in"] < 4 else "move nobody 0 0"
    if seen["ball"]["state"] == "loose" and me["stamina"] > 0.2:
        return "chase ball # sprint for it"
    if seen["ball"]["owner"] != me["id"]:
        return run(me, seen["landing"]) + " # to where the ball is going"
    if math.dist((me["x"], me["y"]), (seen["hoop"]["x"], seen["hoop"]["y"])) < 40:
        return "gather # close enough"
    return run(me, seen["hoop"]) + " # drive"


for line in sys.stdin:
    record = json.loads(line)
    if record["type"] == "observe":
        player = next(a for a in record["agents"] if a["id"] == record["you"][0])
        sys.stdout.write(f"{player['id']} {order(player, record)}\n")
        sys.stdout.flush()
