#!/bin/sh
# Runs the given test programs from the top of the project, three for each processor, since many
# only wait; the terminal's wait longest, and start first. Each one's output is kept beside it. It fails if any does.
[ $# -gt 0 ] || { echo "No test has that in its path."; exit 1; }
{ printf '%s\n' "$@" | grep /terminal/; printf '%s\n' "$@" | grep -v /terminal/; } |
    xargs -n 1 -P $(($(getconf _NPROCESSORS_ONLN) * 3)) sh -c '
    rm -f "$0.passed"
    "$0" </dev/null >"$0.log" 2>&1 && : >"$0.passed"
    printf "== %s\n%s\n" "${0#*tests/}" "$(cat "$0.log")"'
failed=
for program in "$@"; do
    [ -e "$program.passed" ] || failed="$failed ${program#*tests/}"
done
if [ -n "$failed" ]; then
    echo "FAILED:$failed"
    exit 1
fi
echo "All $# test programs passed."
