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
  sed -i 's|<release>|<compilerArgs><arg>-Xlint:all</arg><arg>-Werror</arg></compilerArgs>&|' pom.xml
  expect_fresh_rebuilds target/classes maven compile

  # Every file counts as stale, so the second compilation has the first one's kernels as source.
  # The first meets their old class file, of which javac warns whatever the processor.
  sed -i 's|-Xlint:all|-Xlint:all,-processing|' pom.xml
  maven -Dmaven.compiler.useIncrementalCompilation=false -DlastModGranularityMs=-999999999 \
    compile compile
  expect_text 'Compiling 5 source files' "$work/log"
  expect_answer 11 target/classes
}

check_gradle() {
  local gradle
  gradle=$(find_gradle)
  project gradle app
  echo "compileJava.options.compilerArgs += ['-Xlint:all', '-Werror']" >>build.gradle
  expect_fresh_rebuilds build/classes/java/main \
    quietly "$gradle" --no-daemon --gradle-user-home "$cache/gradle-home" \
    -Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -Dmaven.repo.local="$repository" classes
}
