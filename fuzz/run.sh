#!/usr/bin/env bash
# run.sh BUILD LIBFUZZER_FLAG...: runs every fuzz target, starting from generated files.
# A failing input is left in BUILD/fuzz.
set -euo pipefail
cd "$1/fuzz"
shift

for puzzle in tiles mosaic amoeba; do
    rm -rf "${puzzle}_input" "${puzzle}_output"
    mkdir "${puzzle}_input" "${puzzle}_output"
    number=0
    for family in $(../gridproof gen $puzzle --list | cut -d' ' -f1); do
        input=${puzzle}_input/$family
        ../gridproof gen $puzzle --family "$family" --size 4 --seed 1 >"$input"
        { printf '%b' "\\0$(printf %o $number)" && ../gridproof solve $puzzle "$input"; } >"${puzzle}_output/$family"
        number=$((number + 1))
    done
    { printf '\xff\xfe' && printf 'Title\r\n~~~\r\n' | cat - "$input" | iconv -t UTF-16LE; } >"${puzzle}_input/utf16"
    ../gridproof gen $puzzle --size 2x130 --seed 0 >"${puzzle}_input/wide"

    for target in ${puzzle}_input ${puzzle}_output; do
        if ! "./fuzz_$target" -max_len=1024 -timeout=30 "$@" "$target" 2>"$target.log"; then
            tail -n 40 "$target.log"
            exit 1
        fi
        echo "$target: $(tail -n 1 "$target.log")"
    done
done
