#!/usr/bin/env python3
# Keeps its right hand on the wall. That finds the exit, but usually in too many steps.
facing = 0
while True:
    print("NESW"[facing], flush=True)
    try:
        reply = input()
    except EOFError:
        break
    if reply == "end":
        break
    facing = (facing + (1 if reply == "ok" else -1)) % 4
