# Prints the events of `go test -json` as the command would have printed its results. `style` is brief, verbose or json.
function field(name) {
  if (!match($0, "\"" name "\":\"([^\"\\\\]|\\\\.)*\"")) return ""
  return substr($0, RSTART + length(name) + 4, RLENGTH - length(name) - 5)
}

function unescape(text,    done, at, letter, code) {
  while ((at = index(text, "\\")) > 0) {
    letter = substr(text, at + 1, 1)
    done = done substr(text, 1, at - 1)
    text = substr(text, at + 2)
    if (letter == "u" && text ~ /^00[0-7]/) {
      code = 16 * substr(text, 3, 1) + index("123456789abcdef", substr(text, 4, 1))
      done = done sprintf("%c", code)
      text = substr(text, 5)
    } else done = done (letter == "n" ? "\n" : letter == "t" ? "\t" : letter == "r" ? "\r" : letter == "u" ? "\\u" : letter)
  }
  return done text
}

style == "json" || !/^\{/ { print; next }

{
  action = field("Action")
  test = field("Test")
  package = field("Package")
  key = package " " test
  text = unescape(field("Output"))
  if (action == "build-output") printf "%s", text | "cat >&2"
  else if (style == "verbose") printf "%s", text
  else if (test == "") {
    # A test that ended the process has no result of its own.
    if (text ~ /^FAIL/) for (other in held) if (index(other, key) == 1) { printf "%s", held[other]; delete held[other] }
    if (text != "PASS\n") printf "%s", text
  } else if (action == "output") {
    if (text ~ /^ *--- FAIL/) held[key] = text held[key]
    else if (text !~ /^=== /) held[key] = held[key] text
  } else if (action ~ /^(pass|fail|skip)$/) {
    if (action == "fail") printf "%s", held[key]
    delete held[key]
  }
}
