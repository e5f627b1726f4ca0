# Runs a command in a sandbox, and saves the counters of the sandbox's network: count-connections.sh FILE COMMAND...
counters=$1
shift
if ! command -v -- "$1" >/dev/null; then
  # As bubblewrap itself says it.
  echo "bwrap: execvp $1: No such file or directory" >&2
  exit 1
fi
# In a subshell, so that no builtin stands in for the program.
(exec "$@")
status=$?
while IFS= read -r line; do printf '%s\n' "$line"; done 2>/dev/null </proc/net/snmp >"$counters"
exit "$status"
