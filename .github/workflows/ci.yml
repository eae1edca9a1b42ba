name: CI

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

env:
  GODOT_RELEASE: 4.6.3-stable
  GH_TOKEN: ${{ github.token }}

jobs:
  package:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: "1.26"
      - uses: mlugg/setup-zig@v2
        with:
          version: 0.15.2
      - run: ./build.sh package
      - run: go test -tags godot,dist -run '^TestZip(Layout|Libraries)$' ./tests/addon
      - uses: actions/upload-artifact@v4
        with:
          name: SUCC
          path: dist/SUCC.zip

  # Each host tests the libraries that are shipped, not ones that it builds itself.
  test:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            archive: linux.x86_64
            program: Godot_*_linux.x86_64
          - os: windows-latest
            archive: win64.exe
            program: Godot_*_console.exe
          - os: macos-latest
            archive: macos.universal
            program: Godot.app/Contents/MacOS/Godot
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: "1.26"
      - name: Get Godot
        working-directory: ${{ runner.temp }}
        run: |
          gh release download "$GODOT_RELEASE" --repo godotengine/godot-builds --pattern "Godot_v${GODOT_RELEASE}_${{ matrix.archive }}.zip" --output godot.zip
          unzip -q godot.zip
          echo "GODOT=$RUNNER_TEMP/$(ls ${{ matrix.program }})" >>"$GITHUB_ENV"
      - uses: actions/download-artifact@v4
        with:
          name: SUCC
          path: dist
      - run: go test ./...
      - run: go test -tags godot,dist -run '^TestZip(QuitsCleanly|RefusesASecondLoad)$' ./tests/addon
      - run: ./build.sh godot-test
        env:
          SUCC_ZIP: dist/SUCC.zip

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: SUCC
      - name: Attach the zip to the tag's release
        env:
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" SUCC.zip --clobber
