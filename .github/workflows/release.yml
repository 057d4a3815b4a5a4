name: release

on:
  push:
    tags: ["v*.*.*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  publish:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the release notes list the commits since the last tag
      - uses: actions/setup-go@v5
        with:
          go-version: stable
      - uses: mamba-org/setup-micromamba@v2
      - run: hack/tool goreleaser release --clean
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
      - run: hack/tool validate-krew-manifest -manifest dist/krew/cascade.yaml -skip-install

  # A job of its own, so that the bot never holds the token that can write.
  krew:
    needs: publish
    if: ${{ !contains(github.ref_name, '-') }} # the index takes no prerelease
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: rajatjindal/krew-release-bot@v0.0.51
        with:
          krew_template_file: krew-manifest.yaml
