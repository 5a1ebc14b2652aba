#!/usr/bin/env bash
# Reads the built libraries' symbols. Each layer, given in order, may use only those before it, and
# what its rule below allows of the world outside.
set -euo pipefail
export LC_ALL=C

# What compilers, sanitizers and hardening flags add.
toolchain='^(__(asan|ubsan|odr_asan|sanitizer|stack_chk|assert_fail|cpu_|popcount|ctz|clz)|_GLOBAL_OFFSET)'
pure='^(__)?(mem[a-z]+|bcmp|str(len|n?cmp|c?spn|r?chr|pbrk|cpy)|v?snprintf|[cm]alloc|realloc|free|qsort|bsearch|abs|abort)(_chk)?$'
maths='^(sin|cos|sincos|exp2?|log2?|pow|sqrt|hypot|fmod|fmin|fmax|floor|ceil|l?l?round|l?l?rint|fabs)f?$'
sdl='^(SDL|IMG|TTF)_'
changes_sim='^sim_(apply|step|create|destroy|forget_events)$'

defined() { nm -g --defined-only "$@" 2>/dev/null | awk 'NF == 3 { print $3 }' | sort -u; }
used() { nm -u "$1" 2>/dev/null | awk '$1 == "U" { print $2 }' | sort -u; }

errors=0
forbid() {
    local symbols
    symbols=$(cat)
    if [[ -n $symbols ]]; then
        echo "$1:" $symbols >&2
        errors=1
    fi
}

libraries=("$@")
drawing=$(for library; do [[ $library != *_@(gfx|audio|view).a ]] || defined "$library"; done | sort -u)
for i in "${!libraries[@]}"; do
    library=${libraries[i]}
    layer=$(basename "$library" .a)
    layer=${layer#libgemreel?}
    [[ -n $(defined "$library") ]] || forbid "$layer" <<<"has no symbols to read"
    outside=$(comm -23 <(used "$library") <(defined "${libraries[@]:0:i+1}") | grep -Ev "$toolchain" || true)
    forbid "$layer uses a later layer" < <(comm -12 <(echo "$outside") <(defined "${libraries[@]}"))

    case $layer in
    motion) forbid "$layer needs more than memory and maths" < <(grep -Ev "$pure|$maths" <<<"$outside") ;;
    match | sim) forbid "$layer reaches outside itself" < <(grep -Ev "$pure" <<<"$outside") ;;
    base | platform | formats | ui | screen_inputs | app_run | app_cli) forbid "$layer uses SDL" < <(grep -E "$sdl" <<<"$outside") ;;
    esac
    case $layer in
    screen_inputs) forbid "$layer draws" < <(comm -12 <(used "$library") <(echo "$drawing")) ;;
    match) forbid "$layer uses tweens" < <(used "$library" | grep '^gr_') ;;
    formats | ui | view | screen_*) forbid "$layer changes the sim" < <(used "$library" | grep -E "$changes_sim") ;;
    esac
    case $layer in
    platform | app_*) ;;
    *)
        forbid "$layer has global state" < <(objdump -t "$library" |
            awk '/ O (\.data|\.data\.rel|\.data\.rel\.local|\.bss|\*COM\*)\t/ { print $NF }' |
            grep -Ev "$toolchain|^\.|^__unnamed")
        ;;
    esac
done
exit $errors
