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

[ -e $work/refitted ] || {
  run corrections $weights $work --rounds 100 --samples $work/samples
  train $weights $work/samples/* --nets ready danger cost held declare finish flow win prize
  touch $work/refitted
  rm -r $work/samples
}
run corrections $weights $work --rounds 430 --cooling 215 --trace 0.65

printf '%s\n' 1 2 | xargs -P 2 -I SEED target/release/qipai-riichi-tools episodes \
  $weights $work/searched-SEED.f32 --deals 120 --work 1500 --seed SEED
run fit_search $weights $work/corrections.pt $work/searched-1.f32 $work/searched-2.f32
cp $weights weights/riichi.bin
