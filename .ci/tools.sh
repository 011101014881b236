# Finds or installs the tools that the checks need.

cache="${XDG_CACHE_HOME:-$HOME/.cache}/maskfuse"

apt_install() {
  local sudo=""
  [ "$(id -u)" = 0 ] || sudo=sudo
  $sudo apt-get update -qq >&2 && $sudo apt-get install -y -qq "$@" >&2
}

# Prints the home of a JDK of one feature release, installing it if there is none.
jdk() {
  local version=$1 chosen="JDK$1_HOME" home
  local prefix="$cache/jdk-$version"
  for attempt in find install; do
    if [ "$attempt" = install ]; then
      apt_install "openjdk-$version-jdk-headless" ||
        micromamba create -y -q -p "$prefix" -c conda-forge "openjdk=$version" >&2 || true
    fi
    for home in "${!chosen:-}" "${JAVA_HOME:-}" /usr/lib/jvm/* "$prefix/lib/jvm"; do
      if [ -x "$home/bin/javac" ] && grep -qs "^JAVA_VERSION=\"$version[.\"]" "$home/release"; then
        echo "$home"
        return
      fi
    done
  done
  echo "No JDK $version found or installable. Set $chosen." >&2
  return 1
}

# Prints the path of Gradle, installing it if there is none. It runs on JAVA_HOME.
find_gradle() {
  command -v gradle && return
  if [ ! -x "$cache/gradle/bin/gradle" ]; then
    micromamba create -y -q -p "$cache/gradle" -c conda-forge --no-deps gradle >&2 || {
      echo "No Gradle found or installable. Put one on PATH." >&2
      return 1
    }
  fi
  echo "$cache/gradle/bin/gradle"
}
