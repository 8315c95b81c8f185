- id: figurebook-check
  name: figurebook check
  description: Fail when a figure description makes a claim that its values contradict.
  entry: figurebook check
  language: python
  # A description is checked with its data file and site.toml, so the whole folder is read.
  pass_filenames: false
  files: (?i)(\.(md|markdown|txt|jsonl?|ndjson|csv|tsv|xlsx|proposals)|site\.toml)$
