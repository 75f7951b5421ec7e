#!/bin/sh
# lint.sh FLAGS FILE...: layering, the manual, Python, format, both compilers' warnings as errors, then clang-tidy.
set -eu
flags=$1
shift

sh tests/layers.sh src
sh tests/nameless.sh src/games
mandoc -T lint man/*.[1-9]
"$(command -v pyflakes3 || echo pyflakes)" man/examples
mypy --strict --cache-dir=/dev/null --no-error-summary man/examples
clang-format --dry-run --Werror "$@"
sources=$(printf '%s\n' "$@" | grep '\.c$')
jobs=$(getconf _NPROCESSORS_ONLN)
for compiler in gcc clang; do
    echo "$sources" | xargs -n 16 -P "$jobs" $compiler $flags -Werror -fsyntax-only
done
echo "$sources" | xargs -P "$jobs" -I FILE sh -c \
    'report=$(clang-tidy --quiet FILE -- $0 2>&1) || { printf "%s\n" "$report" | grep -a -A2 "error:"; exit 1; }' "$flags"
echo "Lint is clean."
