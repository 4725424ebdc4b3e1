#!/bin/sh
# Builds, serves and checks qipai. Given rustup and Node 20, it installs everything else.
set -eu
cd "$(dirname "$0")"

usage() {
  cat <<'END'
./build.sh               build the wasm files, the library and the site into www/dist
./build.sh serve [PORT]  build, then serve the site and a relay for rooms on loopback (port 8000
                         unless it is taken), or with --host to the whole network
./build.sh lint          run the formatters' checks, the linters and the type checkers
./build.sh test          run lint, the Rust tests, and the tests in Node and Chromium
./build.sh pictures      take the README's pictures again
./build.sh test-slow     run the longer tests in Chromium too, check the released Rust API, install
                         the packages elsewhere, and play in other browsers and through other brokers
END
}

fail() {
  echo "build.sh: $1" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null 2>&1
}

prepare() {
  has rustup && has cargo || fail "install Rust with rustup (https://rustup.rs)"
  has node && has npm || fail "install Node.js 20 or later, with npm (https://nodejs.org)"
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] ||
    fail "install Node.js 20 or later: this is $(node --version)"
  has cc || fail "install a C linker, which Rust needs (Debian: build-essential)"
  rustup target list --installed | grep -qx wasm32-unknown-unknown ||
    rustup target add wasm32-unknown-unknown
  # Without scripts, because the package's own `prepare` script is this file.
  if [ ! -e node_modules/.package-lock.json ] ||
    [ -n "$(find package-lock.json -newer node_modules/.package-lock.json 2>/dev/null)" ]; then
    npm ci --include=dev --ignore-scripts --no-audit --no-fund
  fi
  PATH="$PWD/node_modules/.bin:$PATH"
}

# Node 20 cannot run TypeScript itself.
run_typescript() {
  program="www/generated/$(basename "$1" .ts).mjs"
  esbuild "$1" --bundle --platform=node --format=esm --packages=external --log-level=warning \
    --outfile="$program"
  shift
  node "$program" "$@"
}

build() {
  cargo build --quiet --locked --package qipai-bindgen --package qipai-typescript --profile bindgen
  "${CARGO_TARGET_DIR:-target}/bindgen/qipai-typescript" www/src/generated
  run_typescript www/build/build.ts
}

lint_python() {
  has python3 || fail "install Python 3.10 or later, with venv, to check the training programs"
  [ -x target/python-lint/bin/mypy ] && cmp -s tools/lint-requirements.txt target/python-lint/requirements || {
    python3 -m venv target/python-lint || fail "install Python's venv module (Debian: python3-venv)"
    target/python-lint/bin/pip install --quiet --requirement tools/lint-requirements.txt
    cp tools/lint-requirements.txt target/python-lint/requirements
  }
  target/python-lint/bin/ruff format --check .
  target/python-lint/bin/ruff check .
  for folder in $(find tools benches -name '*.py' -not -path '*/.*' -exec dirname {} \; | sort -u); do
    target/python-lint/bin/mypy "$folder"
  done
  python3 tools/import_cycles.py src/table/api
}

lint_rust() {
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  cargo fmt --all --check
  cargo clippy --quiet --locked --workspace --all-targets -- --deny warnings
  lint_wasm doudizhu,riichi,gomoku
  lint_wasm formats --cfg files
}

lint_wasm() {
  features=$1
  shift
  cargo clippy --quiet --locked --lib --target wasm32-unknown-unknown --no-default-features \
    --features "$features,wasm" -- "$@" --deny warnings
}

lint_each_game_alone() {
  for game in doudizhu riichi gomoku; do
    cargo clippy --quiet --locked --no-default-features --features "$game,cli" -- --deny warnings
    lint_wasm "$game"
  done
}

lint_web() {
  biome ci --error-on-warnings
  tsc --project tsconfig.json
  tsc --project www/src/session/tsconfig.json
  tsc --project www/src/room/tsconfig.json
}

# The other tools have no tests, and take long to optimise.
test_rust() {
  cargo test --quiet --locked --package qipai --package qipai-arena --package qipai-gomoku-tools \
    --package qipai-doudizhu-tools --package qipai-riichi-tools
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo --non-interactive "$@"; fi
}

apt_install() {
  has apt-get && as_root apt-get update -qq &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >/dev/null
}

# Leaves the browser's path in CHROMIUM, or leaves it empty for Playwright's own copy.
find_chromium() {
  for name in "${CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome; do
    if [ -n "$name" ] && has "$name"; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  # The shell has no window of its own to draw, and runs the tests a sixth faster.
  if apt_install chromium-headless-shell fonts-noto-cjk && has chromium-headless-shell; then
    find_chromium
  else
    playwright-core install chromium || fail "install Chromium, or put its path in CHROMIUM"
  fi
}

case "${1:-build}" in
build)
  prepare
  build
  ;;
serve)
  shift
  prepare
  build
  run_typescript www/build/serve.ts "$@"
  ;;
lint)
  prepare
  build
  lint_rust
  lint_web
  lint_python
  ;;
test)
  prepare
  # The wasm builds and the downloads leave a core idle.
  (
    test_rust
    lint_rust
  ) &
  rust=$!
  build
  lint_web
  lint_python
  find_chromium
  wait "$rust"
  node --test --test-reporter=spec --test-concurrency=2 tests/node/*.test.js tests/browser/*.test.js
  ;;
test-slow)
  prepare
  build
  lint_rust
  lint_each_game_alone
  find_chromium
  has firefox-esr && has WebKitWebDriver && has xvfb-run ||
    apt_install firefox-esr webkit2gtk-driver xvfb xauth ||
    fail "install firefox-esr, webkit2gtk-driver and xvfb"
  PATH="$PATH:/usr/sbin"
  has mosquitto && has nats-server || apt_install mosquitto nats-server ||
    fail "install mosquitto and nats-server"
  QIPAI_SLOW=1 node --test --test-reporter=spec --test-concurrency=2 tests/browser/*.test.js
  node --test --test-reporter=spec --test-concurrency=1 tests/slow/*.test.js
  ;;
pictures)
  prepare
  build
  find_chromium
  run_typescript www/build/pictures.ts
  ;;
-h | --help | help) usage ;;
*)
  usage >&2
  fail "unknown command \"$1\""
  ;;
esac
