name: desktops

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The conformance suite and the demo, on each system's real apps.
  real:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, jev: bin/jev }
          - { os: macos-latest, jev: bin/jev }
          - { os: windows-latest, jev: bin\jev.cmd }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17, cache: maven }
      - name: Status
        run: ${{ matrix.jev }} status
      # A hosted Mac may lack the Accessibility permission, and Windows Server has no Store calculator.
      - name: Can this machine be driven
        id: machine
        shell: bash
        run: |
          if [[ $RUNNER_OS == macOS ]] && bin/jev status | grep -q 'control other apps'; then
            echo "::warning::This Mac has not granted Accessibility, so nothing ran on it."
            echo "lacks=permission" >> "$GITHUB_OUTPUT"
          elif [[ $RUNNER_OS == Windows && -z $(powershell -NoProfile -Command 'Get-AppxPackage Microsoft.WindowsCalculator') ]]; then
            echo "::warning::This Windows has no Calculator, so the demo did not run."
            echo "lacks=calculator" >> "$GITHUB_OUTPUT"
          fi
      - name: Conformance
        if: ${{ steps.machine.outputs.lacks != 'permission' }}
        run: ${{ matrix.jev }} selftest
      - name: Demo
        if: ${{ !cancelled() && !steps.machine.outputs.lacks }}
        run: ${{ matrix.jev }} demo --out jev-demo
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: demo-${{ matrix.os }}
          path: jev-demo

  # The tests that do not need Linux.
  elsewhere:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: macos-latest, test: bin/test }
          - { os: windows-latest, test: bin\test.cmd }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17, cache: maven }
      - run: ${{ matrix.test }}

  # Javadoc builds, and the archive runs outside the checkout.
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17, cache: maven }
      - run: mvn -B -ntp -Prelease -DskipTests verify
      - run: tar -xzf demo-app/target/jev-*.tar.gz -C "$RUNNER_TEMP" && "$RUNNER_TEMP"/jev-*/bin/jev demo

  # The quick tests pass where no desktop package is installed.
  quick:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 15
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends git ca-certificates openjdk-17-jdk-headless maven
      - uses: actions/checkout@v4
      - run: bin/test --quick

  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git openjdk-17-jdk-headless maven
      - uses: actions/checkout@v4
      - run: .ci/run
