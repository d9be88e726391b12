#!/bin/sh
# Every check, on a machine that has only Node: install, lint, type check, build and all tests.
set -eu
cd "$(dirname "$0")/.."

missing=""
command -v chromium >/dev/null || missing="$missing chromium"
command -v firefox-esr >/dev/null || missing="$missing firefox-esr"
command -v soffice >/dev/null || missing="$missing libreoffice-calc"
if [ -n "$missing" ]; then
  as_root=""
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  echo "Installing$missing with apt-get."
  if ! { $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing fonts-liberation; } >/dev/null; then
    echo "The full check needs the programs chromium, firefox-esr and soffice (LibreOffice Calc) on the PATH." >&2
    echo "On Debian: sudo apt-get install$missing. Elsewhere, install them with your package manager." >&2
    echo "npm test runs the tests that need only Node." >&2
    exit 1
  fi
fi

npm ci --ignore-scripts --no-audit --no-fund
npm run lint
npm run typecheck
npm run build
SKIP_BUILD=1 npx vitest run
