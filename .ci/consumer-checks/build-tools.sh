# Maven and Gradle, whose rebuilds must never leave a kernel stale.

# Arguments: the folder of classes, then the build command.
expect_fresh_rebuilds() {
  local classes=$1
  shift
  "$@"
  expect_answer 20 "$classes"

  edit app/Queries.java 's/range(0,/range(30,/'
  "$@"
  expect_answer 10 "$classes"

  edit app/Queries.java 's/andNot(deleted)/and(deleted)/'
  "$@"
  expect_answer 5 "$classes"

  edit app/Limits.java 's/END = 60/END = 96/'
  "$@"
  expect_answer 11 "$classes"
}

check_maven() {
  project maven app
  expect_fresh_rebuilds target/classes maven compile
}

check_gradle() {
  local gradle
  gradle=$(find_gradle)
  project gradle app
  expect_fresh_rebuilds build/classes/java/main \
    quietly "$gradle" --no-daemon --gradle-user-home "$cache/gradle-home" \
    -Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -Dmaven.repo.local="$repository" classes
}
