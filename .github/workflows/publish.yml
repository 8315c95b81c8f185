# Builds the report on main, and publishes it to GitHub Pages from the branch gh-pages.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency: publish

env:
  SOURCE: data

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: .github/figurebook.txt
      - name: Install Figurebook
        run: |
          python -m pip install --requirement .github/figurebook.txt
          if ! command -v figurebook; then
            echo "::error file=.github/figurebook.txt::Give the git URL of Figurebook in this file."
            exit 1
          fi
      - id: cache
        uses: actions/cache/restore@v5
        with:
          path: ~/.cache/figurebook
          key: figurebook-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: figurebook-
      - name: Build
        run: figurebook build "$SOURCE" --out "$RUNNER_TEMP/site"
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: ${{ runner.temp }}/site
          include-hidden-files: true # .nojekyll
          if-no-files-found: error
          overwrite: true
      # A step of its own, since actions/cache saves nothing when a job fails.
      - if: ${{ !cancelled() && steps.cache.outcome == 'success' }}
        uses: actions/cache/save@v5
        with:
          path: ~/.cache/figurebook
          key: ${{ steps.cache.outputs.cache-primary-key }}

  publish:
    needs: build
    # A Pages site is public even if its repository is private, so that takes the owner's word.
    if: >-
      github.ref_name == github.event.repository.default_branch
      && (!github.event.repository.private || vars.FIGUREBOOK_PAGES == 'public')
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
      pull-requests: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: figurebook-site
      - uses: JamesIves/github-pages-deploy-action@v4
        with:
          folder: figurebook-site
          # These two keep the previews of open pull requests.
          clean-exclude: pr-preview/
          force: false
      - uses: actions/checkout@v6
        with:
          ref: gh-pages
          path: figurebook-pages
      # GitHub runs no workflow when a pull request is closed with a merge conflict.
      - name: Remove the previews of closed pull requests
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cd figurebook-pages
          shopt -s nullglob
          for preview in pr-preview/pr-[0-9]*; do
            state=$(gh pr view "${preview#pr-preview/pr-}" --json state --jq .state) || continue
            if [ "$state" != OPEN ]; then git rm -r --quiet -- "$preview"; fi
          done
          if git diff --cached --quiet; then exit; fi
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git commit --quiet --message "Remove the previews of closed pull requests"
          git push --quiet || { git pull --quiet --rebase && git push --quiet; }
