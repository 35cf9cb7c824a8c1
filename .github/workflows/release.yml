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
    strategy:
      matrix:
        # The program runs on the Linux that built it, and on later ones.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: .ci/archive
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.os }}
          path: target/archives
          if-no-files-found: error

  page:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: .ci/web && cp target/web/index.html "pixel-snake-${GITHUB_REF_NAME#v}.html"
      - uses: actions/upload-artifact@v4
        with:
          name: archive-page
          path: pixel-snake-*.html
          if-no-files-found: error

  publish:
    needs: [test, archive, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - name: Draft the release
        run: gh release create "$GITHUB_REF_NAME" pixel-snake-* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
