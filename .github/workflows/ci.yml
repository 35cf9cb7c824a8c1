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
          - { name: linux, os: ubuntu-latest, script: .ci/run }
          - { name: windows, os: windows-latest, script: .ci/test }
          - { name: macos, os: macos-latest, script: .ci/test }
          - { name: oldest-rust, os: ubuntu-latest, script: .ci/oldest-rust test }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: ${{ matrix.script }}
        shell: bash
      - name: Keep the golden report
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: golden-report-${{ matrix.name }}
          path: target/golden-report
          if-no-files-found: ignore
