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
      suites: ${{ steps.check.outputs.suites }}
      remotes: ${{ steps.check.outputs.releases }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - name: Choose what to compare with
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        # A first push has no commit before it.
        run: |
          git cat-file -e "$BASE" || BASE=$(git rev-list --max-parents=0 HEAD | tail -n 1)
          echo "COMPARED_WITH=$BASE" >> "$GITHUB_ENV"
      - name: Install, check and build
        id: check
        # A pull request gets the suites that it can break, and main gets all.
        run: npm run check -- --base "$COMPARED_WITH" --no-suites ${{ github.event_name == 'push' && '--all-suites' || '' }}
      - uses: actions/upload-artifact@v6
        with:
          name: dist
          path: dist
          if-no-files-found: ignore
          retention-days: 1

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
      - uses: actions/download-artifact@v7
        with:
          name: dist
          path: dist
      - run: node tools/e2e/run-suites.mjs "${SUITE%-e2e}"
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
        run: npm ci
      - if: env.IS_SET_UP == 'true'
        uses: actions/download-artifact@v7
        with:
          name: dist
          path: dist
      - if: env.IS_SET_UP == 'true'
        run: node dist/apps/api/main.js release publish "dist/apps/$REMOTE" --automatic --commit "$GITHUB_SHA" --by "$GITHUB_ACTOR"
        env:
          SITE_URL: ${{ secrets.SITE_URL }}
          RELEASE_TOKEN: ${{ secrets.RELEASE_TOKEN }}
