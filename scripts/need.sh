#!/usr/bin/env bash
# need.sh PACKAGE...: installs the Debian packages that are missing, or elsewhere names them.
set -euo pipefail

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "If the next step fails, install your system's equivalents of these Debian packages: $*" >&2
    exit 0
fi

missing=()
for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] && continue
    # Node.js and its tools often come from elsewhere, and Debian's would then conflict.
    [[ $package =~ ^(npm|rustc)$ ]] && command -v "$package" >/dev/null && continue
    missing+=("$package")
done
((${#missing[@]})) || exit 0

as_root=()
((EUID == 0)) || as_root=(sudo)
echo "Installing with apt-get: ${missing[*]}" >&2
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
