#!/bin/sh
# Makes weights/gomoku.bin and weights/gomoku-small.bin again, by self-play alone.
# It can be stopped and run again: it resumes from its games and checkpoints in target/gomoku.
set -eu
cd "$(dirname "$0")/../.."
game=gomoku
. tools/train-env.sh

train --out weights "$@"
