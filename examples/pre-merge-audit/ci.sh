#!/bin/sh
# Audits the current branch, writes the reports to .conductor/audit/, and exits as the run did.
result=$(conductor run "$(dirname "$0")/audit.ts" --json "$@")
code=$?
run=$(printf '%s' "$result" | node -p 'JSON.parse(fs.readFileSync(0, "utf8") || "{}").run ?? ""')
[ -n "$run" ] || exit "$code"

mkdir -p .conductor/audit &&
  conductor report "$run" --format sarif > .conductor/audit/audit.sarif &&
  conductor report "$run" --format html > .conductor/audit/audit.html || exit 1
exit "$code"
