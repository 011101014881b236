# What the checks share.

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
  "$@" >"$work/log" 2>&1 || {
    cat "$work/log" >&2
    fail "$*"
  }
}

# These builds are too short to gain from the optimising compiler.
maven() {
  MAVEN_OPTS="${MAVEN_OPTS:-} -XX:TieredStopAtLevel=1" \
    quietly mvn -B -ntp -Dmaven.repo.local="$repository" "$@"
}

# Enters a new folder that holds copies of the named fixtures, their Java under src/main/java.
project() {
  local fixture
  cd "$(mktemp -d "$work/project.XXXX")"
  mkdir -p src/main/java
  for fixture in "$@"; do
    case $fixture in
      maven | gradle | tools | japicmp) cp -R "$fixtures/$fixture/." . ;;
      *) cp -R "$fixtures/$fixture/." src/main/java ;;
    esac
  done
}

# Arguments: the expected output, then those of java.
expect_output() {
  local expected=$1 actual
  shift
  actual=$("$JAVA_HOME/bin/java" "$@") || fail "java $*"
  [ "$actual" = "$expected" ] || fail "expected $expected but got $actual from java $*"
}

# Arguments: the answer, a folder of classes, and the main class if it is not app.Main.
# Only the runtime and RoaringBitmap join the class path, so only a kernel can answer.
expect_answer() {
  expect_output "$1" -cp "$2:$runtime_path" "${3:-app.Main}"
}

expect_text() {
  grep -qF -- "$1" "$2" || {
    cat "$2" >&2
    fail "$2 lacks: $1"
  }
}

# Arguments: a file under src/main/java, and a sed command that must change it.
edit() {
  local file=src/main/java/$1
  sed "$2" "$file" >"$work/edited"
  if cmp -s "$file" "$work/edited"; then fail "$2 does not change $1"; fi
  cat "$work/edited" >"$file"
}
