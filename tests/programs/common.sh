# Sourced by each test, whose one argument is the folder that holds the programs.
set -euo pipefail
PATH=$1:$PATH
tests=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; rm -rf "$scratch"' EXIT
# Spaces and Korean in every path.
mkdir "$scratch/내 폴더"
cd "$scratch/내 폴더"

fail() {
    echo "$(basename "$0"):${BASH_LINENO[-2]}: $*" >&2
    tail -n 40 out err log >&2 2>/dev/null
    exit 1
}

# exits STATUS COMMAND...: leaves what it printed in the files "out" and "err".
exits() {
    local status=0
    "${@:2}" >out 2>err || status=$?
    ((status == $1)) || fail "${*:2} exited with $status, not $1"
}

eventually() {
    for _ in {1..600}; do
        "$@" >out 2>err && return
        sleep 0.1
    done
    fail "gave up waiting for: $*"
}

has() {
    grep -qF -- "$2" "$1" || fail "wanted '$2' in $1"
}

lacks() {
    ! grep -qF -- "$2" "$1" || fail "did not want '$2' in $1"
}

is() {
    [[ $1 == "$2" ]] || fail "wanted '$2', found '$1'"
}

# holds FILE: just what is on standard input.
holds() {
    diff -u - "$1" >log || fail "$1 is not as wanted"
}

# on_terminal LINE: leaves in "out" what that shell line shows on one. Only for Linux's `script`.
on_terminal() {
    script -qec "$1" /dev/null </dev/null | sed 's/\r$//' >out || fail "$1 failed"
}

# scenario FILE LINE...
scenario() {
    printf '%s\n' 'gemreel-replay 1' 'mode zen' 'board abcde/cdeab/eabcd/aacde/cdaab' "${@:2}" >"$1"
}
