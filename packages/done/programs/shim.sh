#!/bin/sh
# Stands first on the path under the name of a program, and starts the real one with its hook.
# Scripts such as `NODE_OPTIONS=… jest` and `PYTHONPATH=src pytest` replace the variable that carried it.
program=${0##*/}
shims=${0%/*}
hooks=${shims%/*}

rest=:$PATH:
while case $rest in *:"$shims":*) true ;; *) false ;; esac; do
  rest=${rest%%:"$shims":*}:${rest#*:"$shims":}
done
rest=${rest#:}
PATH=${rest%:}

# Makes the folder of one run's report, and keeps the runners that its tests start out of it.
begin() {
  report=$(mktemp -d "$hooks/reports/$program.XXXXXX" 2>/dev/null) && export CONDUCTOR_TEST_RUNNER="$program"
}

if [ -z "$CONDUCTOR_TEST_RUNNER" ]; then
  case $program in
    node)
      case $NODE_OPTIONS in
        *"$hooks/preload.cjs"*) ;;
        *) export NODE_OPTIONS="--require \"$hooks/preload.cjs\" $NODE_OPTIONS" ;;
      esac
      ;;
    py*)
      case $PYTHONPATH in
        *"$hooks/python"*) ;;
        *) export PYTHONPATH="$hooks/python${PYTHONPATH:+:$PYTHONPATH}" ;;
      esac
      ;;
    *) . "$hooks/$program.sh" ;;
  esac
fi
exec "$program" "$@"
