name: Test and release

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        shell: bash
        run: |
          version="v$(node -p "require('./package.json').version")"
          [ "$GITHUB_REF_NAME" = "$version" ] || { echo "The tag is $GITHUB_REF_NAME, but package.json says $version."; exit 1; }

      - name: Give Linux a screen and let Chromium's sandbox start
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends xvfb openbox xdotool libgtk-3-0t64 libnss3 libasound2t64 libgbm1
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: Give Windows a screen that the tests' windows fit on
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force

      # Its own limit leaves the job time to build the packages if a test hangs.
      - run: npm test
        timeout-minutes: 60

      # The steps below also run after a failed test. The job still fails, so nothing is released.
      - name: Build the packages
        id: packages
        if: ${{ !cancelled() }}
        run: npm run dist

      - name: Install, play, upgrade and uninstall
        if: ${{ !cancelled() && runner.os == 'Windows' && steps.packages.outcome == 'success' }}
        run: npm run test:installer
        timeout-minutes: 25

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: packages-${{ runner.os }}
          path: |
            dist/*.exe
            dist/*.tar.gz
            dist/*.AppImage
          # A second attempt replaces the packages of a failed one.
          overwrite: true
          if-no-files-found: error
          retention-days: 7

  mac:
    if: github.ref_type == 'tag'
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm run dist
      - uses: actions/upload-artifact@v7
        with:
          name: packages-macOS
          path: dist/*.dmg
          if-no-files-found: error
          retention-days: 7

  release:
    if: github.ref_type == 'tag'
    needs: [test, mac]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: packages-*
          merge-multiple: true
      - name: Attach the packages and their checksums to a release
        run: |
          sha256sum Fifteen-* > SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" Fifteen-* SHA256SUMS.txt --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
