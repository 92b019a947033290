#!/usr/bin/env bash
# Prints a gettext template of all the words that the editor shows.
set -euo pipefail

cd "$(dirname "$0")/../.."
# The names of choices come first. They are shown with spaces for hyphens.
{
    grep -rhPzo '_names\{[^}]*\}' include | grep -aoP '"[^"]*"'
    sed -nE 's/^ *ENTRY\((\w+)\).*/"\1"/p' include/wend/footprint/walls.h
} | sed 's/-/ /g; s/.*/tr(&);/' |
    xgettext --c++ --from-code=UTF-8 --no-wrap --package-name=Wendscape --output=- --keyword \
    --keyword={tr,phrase,to_translate,bad_input,system_failure,report,require:2,check:2} \
    --files-from=<(find src include \( -name '*.cpp' -o -name '*.h' \) -not -path 'src/cli/*' | sort) -
