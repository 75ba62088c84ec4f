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
      remotes: ${{ steps.remotes.outputs.remotes }}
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
      - run: npm run dead-code
      - run: npx nx run structure:structure
      - run: npx nx affected -t lint translations typecheck test build
      - name: List the Cypress suites to run
        id: suites
        run: echo "suites=$(npx nx show projects --affected --with-target journeys --json)" >> "$GITHUB_OUTPUT"
      - name: List the remotes to release
        id: remotes
        run: echo "remotes=$(npx nx show projects --affected --with-target release-remote --json)" >> "$GITHUB_OUTPUT"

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

  release:
    name: Release ${{ matrix.remote }}
    needs: [affected, cypress]
    if: github.event_name == 'push' && needs.affected.outputs.remotes != '[]'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        remote: ${{ fromJSON(needs.affected.outputs.remotes) }}
    # Each remote's environment holds its own token, so no job can release another's.
    environment: release-${{ matrix.remote }}
    env:
      IS_SET_UP: ${{ secrets.SITE_URL != '' && secrets.RELEASE_TOKEN != '' }}
      REMOTE: ${{ matrix.remote }}
    steps:
      - if: env.IS_SET_UP != 'true'
        run: echo "::notice::$REMOTE was not released, since SITE_URL or RELEASE_TOKEN is not set."
      - if: env.IS_SET_UP == 'true'
        uses: actions/checkout@v6
      - if: env.IS_SET_UP == 'true'
        uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - if: env.IS_SET_UP == 'true'
        run: npm ci && npx nx run-many -t build -p api "$REMOTE"
      - if: env.IS_SET_UP == 'true'
        run: node dist/apps/api/main.js release publish "dist/apps/$REMOTE" --automatic --commit "$GITHUB_SHA" --by "$GITHUB_ACTOR"
        env:
          SITE_URL: ${{ secrets.SITE_URL }}
          RELEASE_TOKEN: ${{ secrets.RELEASE_TOKEN }}
