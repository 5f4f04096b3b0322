"""A bot with one habit, good or bad: unruly_bot.py HABIT [ARGUMENT...]

A habit is a class below. Unless it says otherwise, the bot plays its first legal action.
"""

import json
import os
import signal
import sys
import time


def write(data, fd=1):
    view = memoryview(data.encode() if isinstance(data, str) else data)
    while view:
        view = view[os.write(fd, view):]


def move(turn, **more):
    return json.dumps({"turn": turn["turn"], "action": turn["legal"][0], **more}) + "\n"


def hang():
    time.sleep(600)


class Plain:
    ready = '{"ready":true}\n'

    def __init__(self, *arguments):
        self.arguments = arguments

    def heard(self, line):
        pass

    def start(self, message):
        write(self.ready)

    def turn(self, message):
        write(move(message))

    def end(self, message):
        pass

    def closed(self):
        pass


class Reused(Plain):
    ready = '{"ready":true,"reuse":true}\n'

    def turn(self, message):
        write(move(message, note=str(os.getpid())))


class ReusedThenIllegal(Reused):
    def turn(self, message):
        write(f"{os.getpid()}\n", 2)
        write(move(message, action="?"))


class ReusedButExits(Reused):
    def end(self, message):
        os._exit(0)


class Twice(Reused):
    def turn(self, message):
        write(move(message) + move(message, action=message["legal"][-1]))


class Echo(Plain):
    def heard(self, line):
        write(line, 2)


class Says(Plain):
    """On turn argument 0 or later, it writes argument 1 in place of a move."""

    def turn(self, message):
        due = message["turn"] >= int(self.arguments[0])
        write(self.arguments[1] + "\n" if due else move(message))


class Sleeps(Reused):
    """Seconds to start, and then for each move."""

    def start(self, message):
        time.sleep(float(self.arguments[0]))
        super().start(message)

    def turn(self, message):
        time.sleep(float(self.arguments[1]))
        super().turn(message)


class FloodsStderr(Plain):
    def turn(self, message):
        write("first\n" + "x" * 3_000_000 + "\n" + move(message, action="b") + "last\n", 2)
        super().turn(message)


class Untidy(Plain):
    ready = '\ufeff{"ready":true}\r\n'

    def turn(self, message):
        for byte in ("thinking\r\n\n \r\n" + move(message).replace("\n", "\r\n")).encode():
            write(bytes([byte]))


class NeverFlushes(Plain):
    def turn(self, message):
        self.buffer = open(1, "w", closefd=False)
        self.buffer.write(move(message))


class NoNewline(Plain):
    def turn(self, message):
        write(move(message).strip())


class Streams(Plain):
    def turn(self, message):
        while True:
            write((self.arguments[0] + "\n") * 5000)


class LongLine(Plain):
    def turn(self, message):
        line = move(message, pad="")
        write(move(message, pad="x" * (int(self.arguments[0]) - len(line) + 1)))


class EndlessLine(Plain):
    def turn(self, message):
        while True:
            write("x" * 5000)


class NotUtf8(Plain):
    def turn(self, message):
        write(b"\xff\xfe" + "明".encode() * 40_000 + b"\x1b[2J\xe6\x98", 2)
        write(move(message, note="?").encode().replace(b"?", b"\xc3("))


class NeverReads(Plain):
    def start(self, message):
        super().start(message)
        hang()


class Measures(Plain):
    def turn(self, message):
        write(move(message, note=str(len(message["observation"]["padding"]))))


class AnswersAndExits(Plain):
    def turn(self, message):
        write(move(message).strip())
        os._exit(0)


class Crashes(Plain):
    """Its child keeps the pipes open."""

    def turn(self, message):
        if os.fork() == 0:
            hang()
        write("out of ideas\n", 2)
        if self.arguments[0] == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        os._exit(3)


class ClosesStdout(Plain):
    def turn(self, message):
        os.close(1)
        hang()


class Lingers(Plain):
    """Writes its pid and its detached grandchild's to a file, and will not go. May hang first."""

    def start(self, message):
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        os.system(f"(setsid sleep 600 & echo {os.getpid()} $! >> {self.arguments[0]})")
        if "hang" in self.arguments:
            hang()
        super().start(message)

    def closed(self):
        hang()


class Gated(Reused):
    """Says in folder 0 that it is waiting, and then waits for "open" there before each move."""

    def turn(self, message):
        open(f"{self.arguments[0]}/waiting", "w").close()
        while not os.path.exists(f"{self.arguments[0]}/open"):
            time.sleep(0.01)
        super().turn(message)
        open(f"{self.arguments[0]}/answered", "w").close()


class GatedOnce(Gated):
    """Only the first process to move waits."""

    def turn(self, message):
        try:
            os.mkdir(f"{self.arguments[0]}/taken")
        except FileExistsError:
            return Reused.turn(self, message)
        super().turn(message)


class KillsKeeperOnce(Plain):
    def turn(self, message):
        if not os.path.exists(self.arguments[0]):
            os.mkdir(self.arguments[0])
            os.kill(os.getppid(), signal.SIGKILL)
            hang()
        super().turn(message)


class Fickle(Plain):
    """Each argument is a habit with its own arguments, and each match's seed picks one."""

    def start(self, message):
        name, *arguments = self.arguments[message["seed"] % len(self.arguments)].split()
        bot = globals()[name](*arguments)
        self.turn, self.end, self.closed = bot.turn, bot.end, bot.closed
        bot.start(message)


def main():
    bot = globals()[sys.argv[1]](*sys.argv[2:])
    for line in sys.stdin:
        bot.heard(line)
        message = json.loads(line)
        getattr(bot, message["type"])(message)
    bot.closed()


main()
