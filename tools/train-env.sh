# Sourced by a game's train.sh, from the project's root and with $game set. It installs what
# training needs under target/$game, builds the game's tools, and defines `run` and `train`.
work=target/$game

[ -e "$work/venv/ready" ] || {
  python3 -m venv "$work/venv"
  "$work/venv/bin/pip" install --quiet --requirement "tools/$game/requirements.txt"
  touch "$work/venv/ready"
}
cargo build --release --package "qipai-$game-tools"

# Otherwise glibc hands each batch's memory back to the system, which costs a tenth of the time.
export MALLOC_TRIM_THRESHOLD_=1000000000 MALLOC_MMAP_THRESHOLD_=1000000000

run() {
  module=$1
  shift
  "$work/venv/bin/python" -B -m "tools.$game.$module" "$@"
}

train() {
  run train "$@"
}
