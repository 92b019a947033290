#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test. Arguments go to ctest: -R maze, say.
# PRESET=address or PRESET=thread does so under the sanitizers.
set -euo pipefail

cd "$(dirname "$0")/.."
preset=${PRESET:-release}
third_party/install.sh build test
[[ $preset == release ]] || third_party/install.sh sanitize
cmake --preset "$preset" -DWEND_TESTS=ON -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
cmake --build --preset "$preset" --parallel "$(nproc)"
ctest --preset "$preset" --parallel "$(nproc)" "$@"
