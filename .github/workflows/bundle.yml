name: Build and test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Linux, since a bundle runs only where the C library is at least as new.
          - os: ubuntu-latest
            container: python:3.11-bookworm
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - name: Build the bundle
        run: python run.py bundle
      - name: Test the source and the bundle
        run: python run.py test
        env:
          TUTOR_THOROUGH: "1"
      - name: Test on the lowest versions of the libraries
        if: runner.os == 'Linux'
        run: .ci/lowest -n auto
      # An artifact alone would lose the links and the permission to run.
      - name: Pack
        run: tar -czf "logic-tutor-$RUNNER_OS.tar.gz" -C dist .
      - uses: actions/upload-artifact@v4
        with:
          name: logic-tutor-${{ runner.os }}
          path: logic-tutor-*.tar.gz
