name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
      - name: Keep the golden report
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: golden-report
          path: target/golden-report
          if-no-files-found: ignore
