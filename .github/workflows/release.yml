name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/check.yml

  release:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci
      - run: npm run build
      - name: Fill in the version and addresses
        run: node tools/release.js
      - run: node tools/package.js
      - run: gh release create "$GITHUB_REF_NAME" dist/module.json module.zip --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
