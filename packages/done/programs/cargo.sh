# Part of shim.sh. Keeps what `cargo test` prints, since stable Rust has no other report. For any other command it returns.
subcommand= manifest= previous= toolchain=
for word; do
  case $word in
    --no-run | --list | -h | --help | --message-format* | --format*) return 0 ;;
    --manifest-path=*) manifest=${word#*=} ;;
    +*) [ -n "$previous" ] || toolchain=$word ;;
    -*) ;;
    *) case $previous in
      --manifest-path) manifest=$word ;;
      --color | --config | -Z) ;;
      *) subcommand=${subcommand:-$word} ;;
    esac ;;
  esac
  previous=$word
done
case $subcommand in test | t) ;; *) return 0 ;; esac
begin || return 0

# A quiet run prints dots in place of names.
for word; do
  shift
  case $word in -q | --quiet) ;; *) set -- "$@" "$word" ;; esac
done

# Cargo names each binary on stderr and its tests on stdout, so one pipe keeps their order. They are parted again after it.
{
  cargo "$@" 2>&1
  echo $? >"$report/exit"
} | tee "$report/output" | awk '
  /^ +(Running|Doc-tests) / { print | "cat >&2"; testing = 1; next }
  /^error: (test|doctest|[0-9]+ targets?) failed/ { testing = 0 }
  { if (testing) print; else print | "cat >&2" }'

cargo $toolchain metadata --no-deps --offline --format-version 1 ${manifest:+--manifest-path "$manifest"} >"$report/index" 2>/dev/null

read -r code <"$report/exit"
exit "${code:-1}"
