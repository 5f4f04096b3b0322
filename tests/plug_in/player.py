"""Plays auction.py or judge.py without a legal list, and logs each turn. An argument is its guess
or its every bid."""

import json
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print('{"ready":true}', flush=True)
    elif message["type"] == "turn":
        print(line[:300], file=sys.stderr, end="")
        seen = message["observation"]
        if "add" in seen:
            action = json.dumps({"sum": sum(seen["add"])})
        else:
            action = sys.argv[1] if len(sys.argv) > 1 else str(seen.get("hand", [0])[0])
        print(json.dumps({"turn": message["turn"], "action": action}), flush=True)
