# shellcheck shell=bash
# Installs the tools that CI uses, once. Sourced by the scripts beside it.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/boardgames-tui-ci

step() { printf '\n== %s\n' "$1"; }

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

debian_tools() {
    if ! dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1 | awk '$0 != "installed" { exit 1 }'; then
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
    fi
}

# conda_tools NAME PACKAGE...: installs conda-forge's packages into $tools/NAME.
conda_tools() {
    local prefix=$tools/$1
    [[ $(cat "$prefix/.installed" 2>/dev/null) == "$*" ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "CI needs micromamba on the PATH, to install from conda-forge: ${*:2}" >&2
        return 1
    fi
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "${@:2}"
    echo "$*" >"$prefix/.installed"
}

# cargo_from NAME ARGUMENT...: runs the cargo in $tools/NAME, with warnings denied.
cargo_from() {
    PATH=$tools/$1/bin:$PATH CARGO_TARGET_DIR=target/$1 RUSTFLAGS="-D warnings" cargo "${@:2}"
}

# Puts first on the PATH a Rust that has the other systems' standard libraries, or the source to build one from.
use_cross_rust() {
    conda_tools rust-cross rust=1.94.0 rust-src \
        rust-std-{aarch64-apple-darwin,aarch64-unknown-linux-gnu,x86_64-pc-windows-msvc}
    PATH=$tools/rust-cross/bin:$PATH
}

# eventually COMMAND...: tries for up to a minute.
eventually() {
    for _ in {1..300}; do
        "$@" && return
        sleep 0.2
    done
    echo "never true: $*" >&2
    return 1
}
