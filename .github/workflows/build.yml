name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  system:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { runner: macos-latest, target: "" }
          - { runner: windows-latest, target: "" }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - if: matrix.target != ''
        run: |
          rustup target add ${{ matrix.target }}
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install cargo-zigbuild ziglang
          echo "$RUNNER_TEMP/zig/bin" >> "$GITHUB_PATH"
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked --no-fail-fast
      - run: npm ci && npm run lint
        working-directory: packaging
      - run: node packaging/build.mjs
      - if: matrix.target != ''
        run: file target/${{ matrix.target }}/dist/clawscope | grep static
      - run: packaging/try-package
      - uses: actions/upload-artifact@v6
        with:
          name: archive-${{ matrix.runner }}
          path: dist/*.tar.gz

  npm:
    needs: system
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          pattern: archive-*
          merge-multiple: true
          path: dist
      - run: node packaging/build.mjs --npm-only
      - run: packaging/try-package
      - uses: actions/upload-artifact@v6
        with:
          name: npm-package
          path: dist/**/*.tgz
