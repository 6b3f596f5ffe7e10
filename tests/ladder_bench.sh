#!/usr/bin/env bash
# Plays the self-taught engine's matches, and measures its coach. It takes half an hour on two cores.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --release --locked --quiet --features workshop --target-dir target/workshop
workshop=target/workshop/release/tictactoe

echo "Goals: 75% in no more time, and 60% in a tenth"
$workshop match "rung 10" "level 4" 200
$workshop match "rounds 4000" "level 4" 200

echo "Goals: 40 to 70%, then 55 to 80%"
$workshop match "rung 1" "level 2" 2000
for rung in {2..8}; do
  $workshop match "rung $rung" "rung $((rung - 1))" 600
done
$workshop match "rung 9" "rung 8" 300
$workshop match "rung 10" "rung 9" 40

echo "Goal: within 5 points"
$workshop calibrate 2000 1000

echo "Goals: at most 6 replies for a hint, 8 for a verdict, a review or a start, 14 for both sides,"
echo "and 3 for a puzzle;"
echo "no percentage in any hint up to 20 cells, in 90% up to 25, and in 60% up to 30;"
echo "every loss names a move, and under 10% of the mistakes are doubtful; no hinted mistake;"
echo "no rule of thumb is right in more than half"
$workshop coach 100

echo "Goals: none blamed though sound; 90% blamed, and none praised"
$workshop blame 100

echo "Goals: 65% against rung 3, and less against rung 4 without each step"
$workshop match pupil "rung 3" 20000
$workshop match pupil "rung 4" 20000
for step in "step "{1..5} "strategy "{1..3}; do
  $workshop match "pupil without $step" "rung 4" 20000
done
