name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # .ci/run installs Debian's packages. An init process reaps the servers that the tests kill.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size 1g
    env:
      WORDLE_PAST_ANSWERS: "off"
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
