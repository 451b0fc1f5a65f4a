#!/usr/bin/env bash
# Gradescope runs this once, as it builds the image. Ubuntu's own Node is too old, so this fetches the official one.
set -euo pipefail
cd "$(dirname "$0")"

command -v curl >/dev/null || apt-get install -y curl ca-certificates

releases=${NODE_RELEASES:-https://nodejs.org/dist/latest-v22.x}
processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
curl -fsSL --retry 3 "$releases/SHASUMS256.txt" | grep "linux-$processor\.tar\.gz$" >node.sha256
read -r _ archive <node.sha256
curl -fsSL --retry 3 -O "$releases/$archive"
sha256sum --check node.sha256
mkdir -p node
tar -xzf "$archive" -C node --strip-components 1
rm "$archive"

# If Python cannot be checked here, the image fails now, and no student does later.
touch idle.py
[[ $(node/bin/node observe-decide-act check approval idle.py) == *unfinished* ]]
