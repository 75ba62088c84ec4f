name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  affected:
    name: Lint, test and build what is affected
    runs-on: ubuntu-latest
    outputs:
      suites: ${{ steps.suites.outputs.suites }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Choose what to compare with
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        # A first push has no commit before it.
        run: |
          git cat-file -e "$BASE" || BASE=$(git rev-list --max-parents=0 HEAD | tail -n 1)
          echo "NX_BASE=$BASE" >> "$GITHUB_ENV"
      - run: npx prettier --check .
      - run: npx knip --tsConfig tsconfig.base.json
      - run: npx nx affected -t lint structure translations typecheck test build
      - name: List the Cypress suites to run
        id: suites
        run: echo "suites=$(npx nx show projects --affected --with-target journeys --json)" >> "$GITHUB_OUTPUT"

  cypress:
    name: Cypress, ${{ matrix.suite }}
    needs: affected
    if: needs.affected.outputs.suites != '[]'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        suite: ${{ fromJSON(needs.affected.outputs.suites) }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npx nx journeys "$SUITE"
        env:
          SUITE: ${{ matrix.suite }}
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: screenshots-${{ matrix.suite }}
          path: tmp/cypress/screenshots
