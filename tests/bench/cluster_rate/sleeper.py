"""A snake that sleeps 10 ms a move. On a board without walls, two of them meet on turn 66."""

import json
import sys
import time

seat = 0
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        seat = message["seat"]
        print('{"ready":true,"reuse":true}', flush=True)
    elif message["type"] == "turn":
        time.sleep(0.01)
        turn = message["turn"]
        along = "up" if (turn // 11 + seat) % 2 == 0 else "down"
        across = "right" if seat == 0 else "left"
        print(json.dumps({"turn": turn, "action": across if turn % 11 == 10 else along}), flush=True)
