# A tag such as v0.1.0 builds an archive for each system and attaches it to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, so that the programs run with an older C library.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo archive
      - name: Try the programs
        shell: bash
        run: |
          target/release/cursedrl --version
          flags=$(head -n 1 examples/victory.txt | tr -d '#\r')
          target/release/cursedrl-lab play $flags < examples/victory.txt | tail -n 1 | grep -q '"outcome":"won"'
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/archive/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" cursedrl-* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
