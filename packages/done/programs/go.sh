# Part of shim.sh. Runs `go test` with JSON events, and prints them as text. For any other command it returns.
if [ "$1" = -C ] && [ "$3" = test ] && cd "$2" 2>/dev/null; then shift 2; fi
[ "$1" = test ] || return 0
if [ "$2" = -C ] && cd "$3" 2>/dev/null; then shift 3 && set -- test "$@"; fi

style=brief
for word in $GOFLAGS "$@"; do
  case ${word#-} in
    c | -c | n | h | -help | list | list=* | -list | -list=* | C | C=*) return 0 ;;
    json | -json | json=true) style=json ;;
    v | -v | v=true | test.v | bench | bench=*) [ $style = json ] || style=verbose ;;
  esac
done
begin || return 0
shift

# The command's own -run comes later, and so wins.
if [ -f "$hooks/only.txt" ] && [ "${GOFLAGS#*-run}" = "$GOFLAGS" ]; then
  names=$(grep '_test\.go$' "$hooks/only.txt" | while IFS= read -r file; do
    sed -nE 's/^func +((Test|Example|Fuzz)[^ (]*).*/\1/p' "$file" 2>/dev/null
    echo
  done | grep . | sort -u | paste -sd '|' -)
  set -- "-run=^($names)\$" "$@"
fi

[ ! -f "$hooks/bail" ] || set -- -failfast "$@"

# A count keeps Go from answering out of its cache.
{
  go test -json -count=1 "$@"
  echo $? >"$report/exit"
} | tee "$report/output" | awk -v style=$style -f "$hooks/go-text.awk"

# Events name a package and no file, so this lists where each test is declared.
packages=$(sed -nE 's/^\{.*"Package":"([^"]*)".*/\1/p; s/^FAIL[[:space:]]+([^[:space:]]+) \[.*/\1/p' "$report/output" |
  sort -u | sed 's/^command-line-arguments$/./')
each='{{$.ImportPath}}{{"\t"}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}'
[ -z "$packages" ] ||
  go list -e -find -f "{{range .TestGoFiles}}$each{{range .XTestGoFiles}}$each{{range .IgnoredGoFiles}}$each" $packages 2>/dev/null |
  awk -F '\t' '$2 ~ /_test\.go$/ {
    for (line = 1; (getline text < $2) > 0; line++)
      if (sub(/^func +/, "", text) && text ~ /^(Test|Example|Fuzz)/ && sub(/ *\(.*/, "", text)) print $0 "\t" line "\t" text
    close($2)
  }' >"$report/index"

read -r code <"$report/exit"
exit "${code:-1}"
