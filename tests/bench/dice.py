"""Reading and rolling dice, beside the `d20` library: `python -m tests.bench.dice`.

`d20` needs `lark-parser`, which would overwrite any `lark` in the same environment. So it is installed in
a folder of its own and runs in a second process, which takes turns with this one. Neither side keeps
parsed expressions, and both use the same kind of generator.
"""

import json
import random
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import process_time

PEER = ["d20==1.1.2", "lark-parser==0.9.0", "cachetools==8.0.5"]
ROUNDS, SECONDS = 7, 0.4
GENERATORS = {"Mersenne Twister": random.Random, "secure": random.SystemRandom}
EXPRESSIONS = [
    "1d20",
    "1d20+5",
    "2d6+3",
    "8d6",
    "1d100",
    "4d6kh3",
    "2d20kh1+7",
    "2d20kl1-1",
    "1d8+2d6+4",
    "2d6ro<3+5",
    "4d6rr1kh3",
    "8d6mi2",
    "3d6e6",
    "(1d8+4)*2",
    "1d20+5>=15",
    "2d6[fire]+1d4[cold]",
    "(1d8,1d6)kh1",
    "100d6",
]


def ours(generator):
    from bot.dice.notation import read
    from bot.dice.roller import roll

    def die(sides):
        return generator.randrange(sides) + 1

    return lambda text: roll(read(text), die)[0][0].total


def theirs(generator):
    import d20

    class NoCache(dict):
        def __setitem__(self, key, value):
            pass

    d20.expression.random = generator
    roller = d20.Roller()
    roller._parse_cache = NoCache()
    return lambda text: roller.roll(text).total


def rate(side, generator):
    total = side(GENERATORS[generator]())
    began, done = process_time(), 0
    while (spent := process_time() - began) < SECONDS:
        for text in EXPRESSIONS:
            total(text)
        done += len(EXPRESSIONS)
    return done / spent


def means(side):
    total = side(random.Random(1))
    return [sum(total(text) for _ in range(500)) / 500 for text in EXPRESSIONS]


def be_the_peer(folder):
    sys.path.insert(0, folder)
    print(json.dumps(means(theirs)), flush=True)
    for line in sys.stdin:
        print(rate(theirs, line.strip()), flush=True)


def installed_peer():
    from platformdirs import user_cache_path

    folder = user_cache_path("turnkeeper") / "-".join(PEER).replace("==", "-")
    if not (folder / "d20").is_dir():
        subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--target", folder, *PEER], check=True)
    return folder


def main():
    command = [sys.executable, "-P", Path(__file__), installed_peer()]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
        for text, mine, other in zip(
            EXPRESSIONS, means(ours), json.loads(peer.stdout.readline()), strict=True
        ):
            assert abs(mine - other) <= 0.12 * mine, f"{text} is not read alike: {mine} against {other}"

        def peer_rate(generator):
            print(generator, file=peer.stdin, flush=True)
            return float(peer.stdout.readline())

        for generator in GENERATORS:
            pairs = [(rate(ours, generator), peer_rate(generator)) for _ in range(ROUNDS)]
            mine, other = (median(rates) for rates in zip(*pairs, strict=True))
            print(f"{generator} generator: {mine:,.0f} rolls/s, d20 {other:,.0f}, ratio {mine / other:.2f}")


if __name__ == "__main__":
    be_the_peer(sys.argv[1]) if sys.argv[1:] else main()
