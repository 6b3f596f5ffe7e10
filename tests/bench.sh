#!/usr/bin/env bash
# Times whole processes side by side, and prints each figure beside its goal. For Linux.
set -euo pipefail
cd "$(dirname "$0")/.."

need() { command -v "$1" >/dev/null || { echo "$1 is missing. $2" >&2; exit 1; }; }
need hyperfine "Install it with: cargo install --locked hyperfine@1.19.0"
need jq "Install it with your package manager, as in: apt install jq"
need /usr/bin/time "Install GNU time with your package manager, as in: apt install time"
need chafa "Install it with your package manager, as in: apt install chafa"
need convert "Install ImageMagick with your package manager, as in: apt install imagemagick"
hyperfine --help | grep -- --input >/dev/null ||
  { echo "hyperfine is too old. Use: cargo install --locked hyperfine@1.19.0" >&2; exit 1; }

cargo build --release --locked --quiet --target-dir target
mkdir -p target/bench
cd target/bench
cp ../release/tictactoe .
echo 'fn main() {}' | rustc -O -C lto -C strip=symbols -o empty -
[ -x rival/bin/tic-tac-terminal ] || cargo install --quiet --root rival tic-tac-terminal@1.0.2
export TICTACTOE_HOME=no-games

# history FOLDER GAMES
history() {
  mkdir -p "$1"
  awk -v games="$2" 'BEGIN {
    print "played_at,rules,opponent,first,moves,result,assists"
    while (games--) print "2026-12-25T10:30:00Z,classic,level 2,X,5 1 9 3 2 8 7 4 6,draw,0"
  }' >"$1/history.csv"
}

# median RUNS ANSWERS COMMAND: milliseconds, with each answer on a line of standard input.
median() {
  tr ' ' '\n' <<<"$2" >answers
  hyperfine --shell none --style none --warmup 1 --runs "$1" --input answers \
    --output "${output:-pipe}" ${prepare:+--prepare "$prepare"} \
    --export-json times.json "$3" 2>hyperfine.log || { cat hyperfine.log >&2; exit 1; }
  jq '.results[0].median * 1000' times.json
}

# compare WORK GOAL RUNS ANSWERS COMMAND OTHER_ANSWERS OTHER_COMMAND
# The two take turns for 31 rounds, so that a busy moment favours neither; the middle ratio counts.
compare() {
  for _ in {1..31}; do
    ours=$(median "$3" "$4" "$5")
    other=$(median "$3" "$6" "$7")
    awk -v a="$ours" -v b="$other" 'BEGIN { print a / b, a, b }'
  done | sort -g | awk -v work="$1" -v goal="$2" \
    'NR == 16 { printf "%-44s %7.2f ms / %6.2f ms = %5.2f  (goal %s)\n", work, $2, $3, $1, goal }'
}

game="1 4 2 5 3"
# The free ones among these cells are played, which always finishes a game.
any_game="5 1 9 2 3 4 6 7 8 n"
history ten 10
history saves-few 10
history saves-many 100000
history stats-few 10000
history stats-many 100000

compare "start and quit / empty program" 1.3 30 q ./tictactoe q ./empty
for output in pipe null; do
  compare "two players / tic-tac-terminal, to $output" 1.1 30 \
    "$game n" "./tictactoe --two-players --no-history" "1 A B $game n q" rival/bin/tic-tac-terminal
done
unset output
for first in x o; do
  compare "level 4, $first first / empty program" 2.2 30 \
    "$any_game" "./tictactoe --level 4 --first $first --seed 1 --no-history" q ./empty
done
compare "first vanishing hint / empty program" 13.5 10 "h q" "./tictactoe --rules vanishing" q ./empty
prepare="cp ten/history.csv saves-few" compare "saving: 100,000 / 10 games on file" 1.25 20 \
  "$game n" "env TICTACTOE_HOME=saves-many ./tictactoe --two-players" \
  "$game n" "env TICTACTOE_HOME=saves-few ./tictactoe --two-players"
compare "stats: 100,000 / 10,000 games" 12 1 \
  q "env TICTACTOE_HOME=stats-many ./tictactoe stats" q "env TICTACTOE_HOME=stats-few ./tictactoe stats"

# A move that is kept, beside one that is not. These are 31 moves of an unfinished game.
ultimate="38 86 68 89 99 97 72 27 71 18 85 55 52 24 49 96 64 48 82 21 12 92 78 83 37 74 45 56 62 17 75"
two="./tictactoe --rules ultimate --two-players"
rm -rf waiting-0 waiting-1000
mkdir -p waiting-1000/waiting
for number in {1..1000}; do cp ../../tests/samples/waiting-1.txt "waiting-1000/waiting/$number.txt"; done
for waiting in 0 1000; do
  kept=$(TICTACTOE_HOME=waiting-$waiting median 30 "$ultimate new" "$two")
  not_kept=$(median 30 "$ultimate new" "$two --no-history")
  awk -v a="$kept" -v b="$not_kept" -v games=$waiting \
    'BEGIN { printf "keeping a move, with %d games waiting: %.2f ms\n", games, (a - b) / 31 }'
done
compare "start and quit: 1,000 / no games waiting" 1.15 30 \
  q "env TICTACTOE_HOME=waiting-1000 ./tictactoe" q "env TICTACTOE_HOME=waiting-0 ./tictactoe"
echo "resume, with 1000 games waiting: $(TICTACTOE_HOME=waiting-1000 median 10 q "./tictactoe resume" | xargs printf %.0f) ms"

mkdir -p climber
awk 'NR == 1; NR == 5 { for (games = 0; games < 10000; games++) print }' \
  ../../tests/samples/history-3.csv >climber/history.csv
compare "ladder on 10,000 games / a reply of level 4" 1 1 \
  q "env TICTACTOE_HOME=climber ./tictactoe ladder" 55 "./tictactoe --rules ultimate --level 4 --no-history"

[ -f photo.jpg ] || convert -seed 1 -size 1000x750 plasma: -resize 4000x3000 -attenuate 0.3 \
  +noise Gaussian -sampling-factor 2x2 -quality 92 photo.jpg
on_photo="./tictactoe --background photo.jpg --color always --no-history"
COLORTERM=truecolor LC_ALL=C.UTF-8 compare "a move on a 12-megapixel JPEG / chafa" 0.7 1 "5 q" "$on_photo" \
  q "chafa --format symbols --symbols vhalf --colors full --stretch --size 61x17 photo.jpg"

/usr/bin/time -f "memory for a move on the JPEG: %M KiB (goal 65536)" $on_photo <<<5 2>&1 >/dev/null
/usr/bin/time -f "memory for the first vanishing hint: %M KiB (goal 16384)" \
  ./tictactoe --rules vanishing <<<h 2>&1 >/dev/null
# Each digit is tried in turn until one is legal, with a hint and a review now and then.
for _ in {1..20}; do printf '%s\n' h r {1..9}; done |
  /usr/bin/time -f "memory for a game on rung 10, with hints and reviews: %M KiB (goal 65536)" \
    ./tictactoe ladder 10 --seed 1 --no-history 2>&1 >/dev/null
echo "release binary: $(wc -c <tictactoe) bytes (goal 3200000)"
