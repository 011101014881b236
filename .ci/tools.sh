# Finds the tools that the checks need, or says that it installs them.

cache="${XDG_CACHE_HOME:-$HOME/.cache}/maskfuse"

apt_install() {
  local sudo=""
  echo "Installing with apt-get: $*" >&2
  [ "$(id -u)" = 0 ] || sudo=sudo
  $sudo apt-get update -qq >&2 && $sudo apt-get install -y -qq "$@" >&2
}

# Arguments: a folder, and what to install there.
conda_install() {
  echo "Installing from conda-forge into $1: ${*:2}" >&2
  micromamba create -y -q -p "$1" -c conda-forge "${@:2}" >&2
}

# Prints the home of a JDK of one feature release, installing it if there is none.
jdk() {
  local version=$1 chosen="JDK$1_HOME" home
  local prefix="$cache/jdk-$version"
  for attempt in find install; do
    if [ "$attempt" = install ]; then
      apt_install "openjdk-$version-jdk-headless" ||
        conda_install "$prefix" "openjdk=$version" || true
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
    conda_install "$cache/gradle" --no-deps gradle || {
      echo "No Gradle found or installable. Put one on PATH." >&2
      return 1
    }
  fi
  echo "$cache/gradle/bin/gradle"
}
