name: CI

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux, os: ubuntu-24.04, script: .ci/run }
          - { name: windows, os: windows-latest, script: .ci/test }
          - { name: macos, os: macos-latest, script: .ci/test }
          - { name: oldest-rust, os: ubuntu-24.04, script: .ci/oldest-rust test }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: .ci/pin-rust
        shell: bash
      - run: ${{ matrix.script }}
        shell: bash
      - name: Keep the golden report
        if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: golden-report-${{ matrix.name }}
          path: target/golden-report
          if-no-files-found: ignore
