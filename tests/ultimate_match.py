#!/usr/bin/env python3
"""Measures level 4 of ultimate against OpenSpiel's MCTSBot, and each level against the one below.

It needs `pip install open_spiel`, and plays through pipes as any script would.
"""

import argparse
import re
import statistics
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import pyspiel  # type: ignore

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = str(ROOT / "target/release/tictactoe")
GAME = pyspiel.load_game("ultimate_tic_tac_toe")
SIMULATIONS = 20_000
ROUNDS = 15

Square = tuple[int, int]  # a board and a cell, from 1


class Computer:
    """One level of the game. It is O, whoever opens."""

    def __init__(self, level: int, seed: int, opens: bool) -> None:
        flags = f"--rules ultimate --plain --no-history --level {level} --seed {seed}"
        self.process = subprocess.Popen(
            [PROGRAM, *flags.split(), "--first", "o" if opens else "x"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            bufsize=1,
        )

    def reply(self, square: Square | None) -> Square:
        assert self.process.stdin and self.process.stdout
        if square:
            self.process.stdin.write(f"{square[0]}{square[1]}\n")
        for line in self.process.stdout:
            if found := re.match(r"Computer plays (\d) on board (\d)", line):
                return int(found[2]), int(found[1])
        raise RuntimeError("the game ended without a move")

    def close(self) -> None:
        self.process.communicate()


def bot(seed: int, simulations: int, seconds: float = -1.0) -> pyspiel.MCTSBot:
    """As OpenSpiel's own example sets it up, with its solver on."""
    return pyspiel.MCTSBot(
        GAME,
        pyspiel.RandomRolloutEvaluator(1, seed),
        uct_c=2.0,
        max_simulations=simulations,
        max_memory_mb=1000,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=seconds,
    )


class Referee:
    """Keeps the game in OpenSpiel, which counts from 0 and makes a choice of board an action."""

    def __init__(self) -> None:
        self.state = GAME.new_initial_state()
        self.last: Square | None = None

    def is_choosing(self) -> bool:
        return "Choose" in self.state.action_to_string(self.state.legal_actions()[0])

    def play(self, square: Square) -> None:
        for number in square if self.is_choosing() else square[1:]:
            self.state.apply_action_with_legality_check(number - 1)
        self.last = square

    def ask(self, player: pyspiel.MCTSBot) -> Square:
        """A choice of board gets a search of its own, on top of the move's."""
        state = self.state.clone()
        if self.is_choosing():
            board = player.step(state) + 1
            state.apply_action(board - 1)
        else:
            assert self.last
            board = self.last[1]
        return board, player.step(state) + 1


def points(level: int, rival_level: int | None, seed: int) -> float:
    """One game, for `level`. Without a rival level it meets OpenSpiel, at its own mean time."""
    side, referee = seed % 2, Referee()
    ours = Computer(level, seed, opens=side == 0)
    rival = Computer(rival_level, seed + 1000, opens=side == 1) if rival_level else None
    times = [] if rival else [seconds(partial(first_reply, seed))]
    while not referee.state.is_terminal():
        if referee.state.current_player() == side:
            start = time.perf_counter()
            referee.play(ours.reply(referee.last))
            times.append(time.perf_counter() - start)
        elif rival:
            referee.play(rival.reply(referee.last))
        else:
            referee.play(referee.ask(bot(seed, 10**9, statistics.mean(times))))
    for computer in filter(None, [ours, rival]):
        computer.close()
    return (float(referee.state.returns()[side]) + 1) / 2


def match(level: int, rival_level: int | None, games: int, goal: int) -> None:
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(partial(points, level, rival_level), range(games)))
    rival = f"level {rival_level}" if rival_level else "OpenSpiel"
    won, drawn, lost = (results.count(result) for result in (1, 0.5, 0))
    share = 100 * statistics.mean(results)
    print(f"level {level} against {rival}: +{won} ={drawn} -{lost}, {share:.0f}% (goal {goal})")


def run(words: str, answers: str = "") -> str:
    command = [PROGRAM, "--rules", "ultimate", "--plain", "--no-history", *words.split()]
    return subprocess.run(command, input=answers, capture_output=True, text=True, check=True).stdout


def first_reply(seed: int) -> None:
    run(f"--level 4 --seed {seed}", "55\n")


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def speed() -> None:
    """The two sides of each ratio take turns, and the middle ratio counts."""
    source = (ROOT / "src/engine/monte_carlo/mod.rs").read_text()
    playouts = int(re.findall(r"const FULL: u32 = ([\d_]+)", source)[0])
    referee = Referee()
    referee.play((5, 5))

    def ratio(work: Callable[[], object], other: Callable[[], object]) -> float:
        return statistics.median(seconds(work) / seconds(other) for _ in range(ROUNDS))

    def theirs() -> None:
        bot(1, SIMULATIONS).step(referee.state)

    reply = ratio(partial(first_reply, 1), theirs)
    print(f"playouts a second / OpenSpiel's: {playouts / SIMULATIONS / reply:.1f} (goal 15)")
    print(f"reply / {SIMULATIONS} simulations: {reply:.2f} (goal 1)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="for each match")
    games = parser.parse_args().games
    subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=ROOT, check=True)
    speed()
    for level in (2, 3, 4):
        match(level, level - 1, games, goal=75)
    match(4, None, games, goal=85)


if __name__ == "__main__":
    main()
