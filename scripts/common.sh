# Sourced by the other scripts: goes to the project's root, and installs what is missing.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cores=$(getconf _NPROCESSORS_ONLN)
build_packages=(gcc:cc libc6-dev make:make cmake:cmake libevent-dev zlib1g-dev libedit-dev
  libsqlite3-dev libjansson-dev libsodium-dev libqrencode-dev
  clang lld llvm wasi-libc libclang-rt-dev-wasm32 esbuild binaryen node-qrcode-generator)
c_test_packages=(libcmocka-dev libclang-rt-dev)

# Usage: need PACKAGE[:COMMAND]...
# Installs the missing Debian packages. One is not missing if its COMMAND is there by other means.
need() {
  local wanted missing=() as_root=()
  for wanted; do
    if [[ $wanted == *:* ]] && command -v "${wanted#*:}" >/dev/null; then continue; fi
    [[ $(dpkg-query -W -f '${db:Status-Status}' "${wanted%:*}" 2>/dev/null) == installed ]] ||
      missing+=("${wanted%:*}")
  done
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "Without apt nothing is installed for you. Make sure that you have your system's versions of" >&2
    echo "these Debian packages: ${missing[*]}" >&2
    return 0
  fi
  echo "Installing with apt: ${missing[*]}" >&2
  if ((EUID)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2 || echo "Going on with the package lists as they are." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Usage: configure FOLDER [CMAKE_OPTION...]
configure() { cmake -S . -B "$1" --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF "${@:2}" >&2; }

# The same for the C tests and fuzzers, with ASan and UBSan.
configure_checked() {
  configure "$@" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=RelWithDebInfo \
    -DCRISSCROSS_TESTS=ON -DCRISSCROSS_STRICT=ON -DCRISSCROSS_WEB=OFF
}

# Usage: build_in FOLDER [TARGET]
build_in() { cmake --build "$1" --parallel "$cores" --target "${2:-all}" >&2; }
