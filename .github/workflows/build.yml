name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Install git, so that the checkout is a repository
        run: apt-get update && apt-get install --yes --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Lint, build and test
        run: bash .ci/run
      - name: Package
        run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/parlor*
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: jurplel/install-qt-action@v4
        with:
          version: "6.8.3"
          arch: win64_msvc2022_64
          cache: true
      - run: choco install --yes --no-progress nsis
      - name: Build and test
        # Visual Studio's own vcpkg would want a baseline in the manifest.
        run: |
          $env:VCPKG_ROOT = $env:VCPKG_INSTALLATION_ROOT
          cmake --workflow --preset msvc-test
      - name: Package
        shell: bash
        run: |
          cmake --install build --component programs --prefix "$GITHUB_WORKSPACE/build/Parlor"
          cmake -DSTAGE=build/Parlor -DBUILD=build -P packaging/windows/pack.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/packages/parlor*
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - name: Build and test
        run: ./dev test
      - name: Package
        run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/*.dmg
          if-no-files-found: error
