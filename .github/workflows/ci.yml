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
      apps: ${{ steps.suites.outputs.apps }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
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
      - run: npx nx affected -t lint translations typecheck test build
      - name: List the Cypress suites to run
        id: suites
        # No app imports the API or the shell, yet every suite runs on both.
        run: |
          scope=--affected
          if npx nx show projects --affected --json | jq -e 'any(IN("api", "shell", "cypress"))'; then scope=--no-affected; fi
          echo "apps=$(npx nx show projects "$scope" --with-target e2e --json)" >> "$GITHUB_OUTPUT"

  cypress:
    name: Cypress, ${{ matrix.app }}
    needs: affected
    if: needs.affected.outputs.apps != '[]'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        app: ${{ fromJSON(needs.affected.outputs.apps) }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npx nx e2e "$APP"
        env:
          APP: ${{ matrix.app }}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: screenshots-${{ matrix.app }}
          path: tmp/cypress/screenshots
