# Asks a live model again, to see whether it has drifted. It runs once the variable LAWTEST_MODEL names a model.
# It commits nothing: download the recordings, read the report, and commit them if they are right.
name: Re-record
on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:
permissions:
  contents: read
concurrency: rerecord
jobs:
  rerecord:
    if: vars.LAWTEST_MODEL != ''
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install lawtest from this checkout
        run: python -m pip install --quiet .
      - name: Record and check
        env:
          MODEL: ${{ vars.LAWTEST_MODEL }}
          BUDGET: ${{ vars.LAWTEST_BUDGET || '5' }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        run: >-
          python -m pytest --lawtest --lawtest-record=all "--lawtest-model=$MODEL" "--lawtest-budget=$BUDGET"
          --lawtest-report=lawtest-report.html --lawtest-report=lawtest-report.md
      - name: Write the job summary
        if: ${{ !cancelled() && hashFiles('lawtest-report.md') != '' }}
        run: cat lawtest-report.md >> "$GITHUB_STEP_SUMMARY"
      - name: Upload the recordings and the page
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v5
        with:
          name: recordings
          path: |
            goldens/recordings
            lawtest-report.html
