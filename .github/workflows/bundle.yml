name: Build and test

on:
  push:
    branches: [main]
    tags: ["v*"]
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
    timeout-minutes: 120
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
      - name: Build the setup and the zip
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          python run.py installer
          mkdir downloads
          mv dist/*.exe dist/*.zip downloads
      # An archive of our own keeps the links and the permission to run.
      - name: Pack the application
        if: runner.os == 'macOS'
        run: |
          mkdir downloads
          ditto -c -k --keepParent "dist/Logic Tutor.app" downloads/logic-tutor-macos.zip
      - name: Pack the folder
        if: runner.os == 'Linux'
        run: |
          mkdir downloads
          tar -czf downloads/logic-tutor-linux.tar.gz -C dist logic-tutor
      - uses: actions/upload-artifact@v4
        with:
          name: logic-tutor-${{ runner.os }}
          path: downloads/*
          if-no-files-found: error

  # A draft, so that someone tries the programs before anyone else can download them.
  release:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md." downloads/*
        env:
          GH_TOKEN: ${{ github.token }}
