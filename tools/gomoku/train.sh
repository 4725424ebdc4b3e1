#!/bin/sh
# Makes weights/gomoku.bin and weights/gomoku-small.bin again, by self-play alone.
# It can be stopped and run again: it resumes from its games and checkpoints in target/gomoku.
set -eu
cd "$(dirname "$0")/../.."
venv=target/gomoku/venv

[ -e $venv/ready ] || {
  python3 -m venv $venv
  $venv/bin/pip install --quiet --requirement tools/gomoku/requirements.txt
  touch $venv/ready
}
cargo build --release --package qipai-gomoku-tools

# Otherwise glibc hands each batch's memory back to the system.
export MALLOC_TRIM_THRESHOLD_=1000000000 MALLOC_MMAP_THRESHOLD_=1000000000
$venv/bin/python -B -m tools.gomoku.train --out weights "$@"
