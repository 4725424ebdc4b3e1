#!/bin/sh
# Trains weights/riichi.bin anew by self-play alone, on two cores, starting from its small nets.
# It can be stopped and run again: each stage resumes from its checkpoint in target/riichi.
set -eu
cd "$(dirname "$0")/../.."
game=riichi
# The weights give the same bits on any processor, so self-play may use all that this one has.
export RUSTFLAGS=-Ctarget-cpu=native
. tools/train-env.sh

weights=$work/riichi.bin
[ -e $weights ] || cp weights/riichi.bin $weights

# Fits the small nets to the samples of the corrections' rounds, and then marks the stage as done.
refit() {
  train $weights $work/samples/* --nets ready danger cost held declare finish flow win prize
  touch "$work/$1"
  rm -r $work/samples
}

[ -e $work/early ] || {
  run corrections $weights $work --rounds 100 --samples $work/samples
  refit early
}
[ -e $work/late ] || {
  run corrections $weights $work --rounds 430 --cooling 215 --trace 0.65
  run corrections $weights $work --rounds 480 --rate 5e-4 --trace 0.8 --samples $work/samples
  refit late
}
run corrections $weights $work --rounds 700 --rate 2e-3 --cooling 210 --trace 0.65
cp $weights weights/riichi.bin
