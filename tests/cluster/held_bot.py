"""Plays its first legal action. Each worker can hold it up, through a variable that it passes on.

While the file $HOLD exists, the bot says so in $HOLD.waiting and does not move. If $BREAK is set,
it kills its keeper, which the arena takes for a failure of the host.
"""

import json
import os
import signal
import sys
import time

hold = os.environ.get("HOLD", "")

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print('{"ready":true,"reuse":true}', flush=True)
    elif message["type"] == "turn":
        if "BREAK" in os.environ:
            os.kill(os.getppid(), signal.SIGKILL)
            sys.exit()
        while os.path.exists(hold):
            open(hold + ".waiting", "w").close()
            time.sleep(0.01)
        print(json.dumps({"turn": message["turn"], "action": message["legal"][0]}), flush=True)
