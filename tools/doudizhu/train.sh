#!/bin/sh
# Makes the large net and the two tables in weights/ again, by self-play alone, on two cores.
# It can be stopped and run again: each stage resumes from its checkpoint in target/doudizhu.
set -eu
cd "$(dirname "$0")/../.."
game=doudizhu
. tools/train-env.sh

large="--checkpoint $work/large.pt --out $work/large.bin --decay 0.05"
train $large --rounds 200 --cooling 1 --rate 2e-3 --trace 0.6
train $large --rounds 3600 --cooling 3100 --rate 8e-4 --trace 0.5 --pairs 1.5 --league 0.15
# No round is left to play, so this only writes the net more coarsely.
train $large --rounds 3600 --cooling 1 --coarseness 2

cp $work/large.bin weights/doudizhu.bin
target/release/doudizhu-tools fit-bids --weights weights/doudizhu.bin --out weights/doudizhu-bids.bin
target/release/doudizhu-tools fit-declarations --weights weights/doudizhu.bin --checkpoints $work \
  --out weights/doudizhu-declarations.bin
