name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        # 24 is recommended, and 20.19 is the oldest that has to work.
        node: [24, 22, "20.19"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: .ci/run
        env:
          # The runner comes with Chrome, and Ubuntu's Chromium is a snap.
          CHROMIUM_PATH: /usr/bin/google-chrome

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker build --tag wanderhold .
      - name: Start it with no token, and wait until it is healthy
        run: |
          docker run --detach --name bot --read-only --tmpfs /tmp --env METRICS_HOST=0.0.0.0 --publish 127.0.0.1:9464:9464 wanderhold
          curl --fail --retry 15 --retry-delay 2 --retry-all-errors http://127.0.0.1:9464/healthz
      - if: failure()
        run: docker logs bot
