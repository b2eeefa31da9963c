name: lawtest
description: Run the lawtest gate, report what the branch changes against its base, and upload the page.
inputs:
  base:
    description: The branch to report against. Empty for none.
    default: ${{ github.base_ref }}
  working-directory:
    description: The root of the project.
    default: .
  pytest-options:
    description: More options for pytest, such as "-n auto". pytest reads them; no shell does.
    default: ""
  python-version:
    description: The version of Python.
    default: "3.12"
  artifact-name:
    description: The name under which the reports are uploaded.
    default: lawtest-report
outputs:
  reports:
    description: The folder that holds report.html, report.md and report.json.
    value: ${{ steps.gate.outputs.reports }}
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python-version }}
    - name: Install lawtest from this action's own checkout
      shell: bash
      run: python -m pip install --quiet "$GITHUB_ACTION_PATH"
    - name: Run the gate
      id: gate
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ inputs.base }}
        PYTEST_ADDOPTS: ${{ inputs.pytest-options }}
      run: |
        reports=$(mktemp -d "$RUNNER_TEMP/lawtest.XXXXXX")
        echo "reports=$reports" >> "$GITHUB_OUTPUT"
        options=(--lawtest)
        for form in html md json; do options+=("--lawtest-report=$reports/report.$form"); done
        if [ -n "$BASE" ]; then
          if ! git rev-parse --verify --quiet "refs/remotes/origin/$BASE" > /dev/null; then
            git fetch --quiet --no-tags origin "+refs/heads/$BASE:refs/remotes/origin/$BASE"
          fi
          options+=("--lawtest-base=origin/$BASE")
        fi
        status=0
        python -m pytest "${options[@]}" || status=$?
        if [ -f "$reports/report.md" ]; then cat "$reports/report.md" >> "$GITHUB_STEP_SUMMARY"; fi
        exit "$status"
    - name: Upload the reports
      if: ${{ !cancelled() && steps.gate.outputs.reports != '' }}
      uses: actions/upload-artifact@v5
      with:
        name: ${{ inputs.artifact-name }}
        path: ${{ steps.gate.outputs.reports }}
