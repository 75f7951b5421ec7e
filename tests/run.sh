#!/bin/sh
# Runs the given test programs from the top of the project. The terminal's mostly wait, so they all
# start at once, beside the others. Each one's output is kept beside it. It fails if any does.
[ $# -gt 0 ] || { echo "No test has that in its path."; exit 1; }
run_each() {
    xargs -r -n 1 -P "$1" sh -c '
    rm -f "$0.passed"
    "$0" </dev/null >"$0.log" 2>&1 && : >"$0.passed"
    printf "== %s\n%s\n" "${0#*tests/}" "$(cat "$0.log")"'
}
printf '%s\n' "$@" | grep /terminal/ | run_each $# &
printf '%s\n' "$@" | grep -v /terminal/ | run_each $(($(getconf _NPROCESSORS_ONLN) + 1))
wait
failed=
for program in "$@"; do
    [ -e "$program.passed" ] || failed="$failed ${program#*tests/}"
done
if [ -n "$failed" ]; then
    echo "FAILED:$failed"
    exit 1
fi
echo "All $# test programs passed."
