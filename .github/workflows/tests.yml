# Linux runs every test, and macOS those whose programs it has. The end-to-end tests need a POSIX shell and signals,
# so Windows runs the unit tests and a few commands.
name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian's packages are the ones that the tests install. Bubblewrap needs the container's privileges.
    container:
      image: node:20-bookworm
      options: --privileged --init
    steps:
      - uses: actions/checkout@v7
      - run: .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm test -- ${{ runner.os == 'Windows' && '--project unit' || '' }}
      - if: runner.os == 'Windows'
        run: |
          node . battleship solve examples/positions/classic.txt
          node . bowling import examples/bowling/league.csv
          node . bowling --auto --pins lane
          node . simulate snake --games 20 --size 10
          node . arena battleship examples/bots/battleship/starter.js examples/bots/battleship/starter.py easy --games 4 --trust
