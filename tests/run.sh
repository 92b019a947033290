#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test. Arguments go to ctest: -R maze, say.
set -euo pipefail

cd "$(dirname "$0")/.."
third_party/install.sh build test
# Debian's npm conflicts with a Node.js from elsewhere, which has its own.
command -v npm >/dev/null || third_party/install.sh node
cmake --preset release -DWEND_TESTS=ON -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
cmake --build --preset release --parallel "$(nproc)"
ctest --preset release "$@"
