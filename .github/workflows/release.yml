name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  archive:
    needs: page
    strategy:
      matrix:
        include:
          # The program runs on the Linux that built it and on later ones, so this is an old one.
          - { os: ubuntu-24.04, container: "rust:1-bookworm" }
          - { os: windows-latest, container: "" }
          - { os: macos-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: .ci/pin-rust
        shell: bash
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: target/web
      - run: .ci/archive
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.os }}
          path: target/archives
          if-no-files-found: error

  page:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: .ci/pin-rust
        shell: bash
      - run: .ci/web && cp target/web/index.html "pixel-snake-${GITHUB_REF_NAME#v}.html"
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: target/web
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: archive-page
          path: pixel-snake-*.html
          if-no-files-found: error

  publish:
    needs: [test, archive, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
      - name: Draft the release
        run: gh release create "$GITHUB_REF_NAME" pixel-snake-* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
