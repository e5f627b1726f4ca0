name: Conductor
description: Reviews a pull request or checks that it is done, answers on it, and remembers the earlier pushes.

inputs:
  mode:
    description: "review: agents review the change. done: the project's checks are run and tested, with no model and no key."
    default: review
  agent:
    description: Who reviews, such as claude, codex or NAME:MODEL. Claude Code and Codex are installed if they are missing.
    default: ''
  reviewer:
    description: Who judges the findings. Defaults to the agent.
    default: ''
  playbook:
    description: A shipped playbook, or the path of one. A file is taken from the base branch.
    default: review-panel
  fail-on:
    description: For review-panel and done, the severity from which a finding fails the job. Or never, for review-panel. The default is high, or for done what the config says.
    default: ''
  expectations:
    description: For done, what a changed expectation does. comment leaves it to the pull request's reviewer, and block fails the job.
    default: comment
  args:
    description: More arguments for the command, one on each line.
    default: ''
  sandbox:
    description: strict, required, auto or off.
    default: strict
  working-directory:
    description: The project's folder in the repository.
    default: .
  sarif:
    description: Whether to send the findings to code scanning too.
    default: 'true'
  token:
    description: Fetches the commits, reads replies and posts. No agent or command is given it.
    default: ${{ github.token }}
  author:
    description: Whom the token posts as, if it is an app's.
    default: github-actions[bot]
  conductor:
    description: The path of an installed CLI's conductor.js. Without it, the CLI is built from this Action's own commit.
    default: ''

outputs:
  exit-code:
    description: The run's exit code. 0 passed, 1 failed, 2 invalid, 3 waiting, 4 flagged.
    value: ${{ steps.run.outputs.exit-code }}
  reports:
    description: The folder with run.json, report.md, report.html and conductor.sarif.
    value: ${{ steps.run.outputs.reports }}

# Inputs reach the scripts as variables, never as a part of a command line. Only three steps are given the token.
runs:
  using: composite
  steps:
    - name: Install Conductor, the sandbox and the agents
      id: install
      shell: bash
      run: |
        for program in node npm git; do
          command -v "$program" > /dev/null && continue
          echo "::error title=Conductor::$program is not on the PATH. The Action needs git, and Node 20 or newer with npm. Install them in an earlier step, such as actions/setup-node."
          exit 2
        done
        node "$GITHUB_ACTION_PATH/install.mjs"
      env:
        INPUT_MODE: ${{ inputs.mode }}
        INPUT_AGENT: ${{ inputs.agent }}
        INPUT_REVIEWER: ${{ inputs.reviewer }}
        INPUT_SANDBOX: ${{ inputs.sandbox }}
        INPUT_CONDUCTOR: ${{ inputs.conductor }}

    - name: Check out the pull request and its base
      shell: bash
      run: '"$CONDUCTOR_NODE" "$GITHUB_ACTION_PATH/src/checkout.ts"'
      env:
        CONDUCTOR_NODE: ${{ steps.install.outputs.node }}
        GITHUB_TOKEN: ${{ inputs.token }}

    - name: Restore the earlier run
      if: inputs.mode == 'review'
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/conductor-cache
        key: conductor-${{ inputs.playbook }}-${{ inputs.working-directory }}-pr${{ github.event.pull_request.number }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: conductor-${{ inputs.playbook }}-${{ inputs.working-directory }}-pr${{ github.event.pull_request.number }}-

    - name: Read the replies that dismiss findings
      if: inputs.mode == 'review'
      shell: bash
      run: '"$CONDUCTOR_NODE" "$GITHUB_ACTION_PATH/src/replies.ts"'
      env:
        CONDUCTOR_NODE: ${{ steps.install.outputs.node }}
        CONDUCTOR_CLI: ${{ steps.install.outputs.cli }}
        GITHUB_TOKEN: ${{ inputs.token }}
        INPUT_AUTHOR: ${{ inputs.author }}

    - name: Run Conductor
      id: run
      shell: bash
      run: '"$CONDUCTOR_NODE" "$GITHUB_ACTION_PATH/src/run.ts"'
      env:
        CONDUCTOR_NODE: ${{ steps.install.outputs.node }}
        CONDUCTOR_CLI: ${{ steps.install.outputs.cli }}
        INPUT_MODE: ${{ inputs.mode }}
        INPUT_AGENT: ${{ inputs.agent }}
        INPUT_REVIEWER: ${{ inputs.reviewer }}
        INPUT_PLAYBOOK: ${{ inputs.playbook }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_EXPECTATIONS: ${{ inputs.expectations }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_SANDBOX: ${{ inputs.sandbox }}
        INPUT_WORKING_DIRECTORY: ${{ inputs.working-directory }}

    - name: Keep this run for the next push
      if: steps.run.outputs.exported == 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/conductor-cache
        key: conductor-${{ inputs.playbook }}-${{ inputs.working-directory }}-pr${{ github.event.pull_request.number }}-${{ github.run_id }}-${{ github.run_attempt }}

    - name: Answer on the pull request
      if: steps.run.outputs.ran == 'true'
      shell: bash
      run: '"$CONDUCTOR_NODE" "$GITHUB_ACTION_PATH/src/publish.ts"'
      env:
        CONDUCTOR_NODE: ${{ steps.install.outputs.node }}
        CONDUCTOR_CLI: ${{ steps.install.outputs.cli }}
        GITHUB_TOKEN: ${{ inputs.token }}
        INPUT_AUTHOR: ${{ inputs.author }}
        INPUT_WORKING_DIRECTORY: ${{ inputs.working-directory }}

    # An incomplete run would close the alerts that it did not come to. A repository may have no code scanning.
    - name: Send the findings to code scanning
      if: inputs.sarif == 'true' && steps.run.outputs.complete == 'true'
      continue-on-error: true
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.run.outputs.reports }}/code-scanning.sarif
        ref: refs/pull/${{ github.event.pull_request.number }}/head
        sha: ${{ github.event.pull_request.head.sha }}

    - name: End with the run's exit code
      shell: bash
      run: exit "${EXIT_CODE:-1}"
      env:
        EXIT_CODE: ${{ steps.run.outputs.job-exit-code }}
