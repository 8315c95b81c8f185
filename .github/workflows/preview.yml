# Shows what a pull request changes in the report, and fails on the contradictions that it adds.
name: Preview

on:
  pull_request:
    types: [opened, reopened, synchronize, closed]

permissions: {}

concurrency: preview-${{ github.event.number }}

env:
  SOURCE: data

jobs:
  build:
    if: github.event.action != 'closed'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    outputs:
      built: ${{ steps.site.outcome == 'success' }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2 # the trial merge, whose first parent is the base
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
      - name: Build the base
        # A base that is broken, or has no report yet, must not stop the pull request that mends it.
        run: |
          git worktree add --quiet --detach "$RUNNER_TEMP/base" HEAD^1
          figurebook build "$RUNNER_TEMP/base/$SOURCE" --out "$RUNNER_TEMP/base-site" || true
          if [ -d "$RUNNER_TEMP/base-site/figures" ]; then
            echo "BASE_SITE=$RUNNER_TEMP/base-site" >> "$GITHUB_ENV"
          fi
      - name: Build the pull request
        # Exit status 1 is an unreadable file. The rest is still worth a look, and the check fails.
        run: |
          figurebook build "$SOURCE" --out "$RUNNER_TEMP/site" ${BASE_SITE:+--compare "$BASE_SITE"} || [ $? -eq 1 ]
          if [ -z "$BASE_SITE" ]; then
            echo "The base branch has no report to compare with." > "$RUNNER_TEMP/site/changes.md"
          fi
          cat "$RUNNER_TEMP/site/changes.md" >> "$GITHUB_STEP_SUMMARY"
      - id: site
        uses: actions/upload-artifact@v7
        with:
          name: site
          path: ${{ runner.temp }}/site
          include-hidden-files: true # .nojekyll
          if-no-files-found: error
          overwrite: true
      - name: Check for new findings
        run: figurebook check "$SOURCE" --format github ${BASE_SITE:+--compare "$BASE_SITE"}
      # A step of its own, since actions/cache saves nothing when a job fails.
      - if: ${{ !cancelled() && steps.cache.outcome == 'success' }}
        uses: actions/cache/save@v5
        with:
          path: ~/.cache/figurebook
          key: ${{ steps.cache.outputs.cache-primary-key }}

  # The only job that can write. It runs none of the pull request's files, and never for a fork.
  # A Pages site is public even if its repository is private, so that takes the owner's word.
  preview:
    needs: build
    if: >-
      !cancelled()
      && (github.event.action == 'closed' || needs.build.outputs.built == 'true')
      && github.event.pull_request.head.repo.full_name == github.repository
      && (!github.event.repository.private || vars.FIGUREBOOK_PAGES == 'public')
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.repository.default_branch }}
      - if: github.event.action != 'closed'
        uses: actions/download-artifact@v8
        with:
          name: site
          path: figurebook-site
      - id: pages
        uses: rossjrw/pr-preview-action@v1
        with:
          source-dir: figurebook-site
          comment: false
      - name: Write the comment
        env:
          URL: ${{ steps.pages.outputs.preview-url }}
        run: |
          {
            if [ ! -d figurebook-site ]; then
              echo "The preview was removed when this pull request was closed."
            else
              echo "[Preview of the report](${URL}index.html)"
              if [ -f figurebook-site/changes.html ]; then
                echo "· [Old and new charts side by side](${URL}changes.html)"
              fi
              echo
              cat figurebook-site/changes.md
            fi
          } > "$RUNNER_TEMP/comment.md"
      - uses: marocchino/sticky-pull-request-comment@v3
        with:
          header: figurebook
          path: ${{ runner.temp }}/comment.md
