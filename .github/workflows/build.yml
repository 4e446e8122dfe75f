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
        # A binary needs a C library as new as the one that it was built on. This image has glibc 2.35.
        include:
          - { runner: ubuntu-24.04, image: "buildpack-deps:jammy" }
          - { runner: ubuntu-24.04-arm, image: "buildpack-deps:jammy" }
          - { runner: macos-latest, image: "" }
          - { runner: windows-latest, image: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.image }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - if: matrix.image != ''
        run: |
          curl -fsS https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked --no-fail-fast
      - run: npm ci && npm run lint
        working-directory: packaging
      - run: node packaging/build.mjs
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
          path: dist/*.tgz
