# What was written against the commit in .ci/baseline keeps working.

published=(runtime dsl arrow)

# Builds that commit once, into $old.
build_baseline() {
  old=$work/baseline
  [ ! -d "$old" ] || return 0
  quietly git clone "file://$checkout" "$old"
  cd "$old"
  quietly git checkout "$(cat "$checkout/.ci/baseline")"
  maven -Dmaven.test.skip -pl '!examples,!bench' package
}

# Arguments: a clone, and a module. Prints the module's jar.
jar_of() {
  find "$1/$2/target" -name "maskfuse-$2-*.jar" | grep -Ev -- '-(sources|javadoc|tests)\.jar$'
}

# Compares the exported packages with japicmp.
check_api() {
  local module olds=() news=() exported
  build_baseline
  for module in "${published[@]}"; do
    olds+=("$(jar_of "$old" "$module")")
    news+=("$(jar_of "$work/first" "$module")")
  done
  exported=$(sed -n 's/^ *exports \([a-z.]*\);/\1/p' "$old"/*/src/main/java/module-info.java | paste -sd';')
  project japicmp
  maven dependency:copy-dependencies -DoutputDirectory=lib
  quietly "$JAVA_HOME/bin/java" -cp 'lib/*' japicmp.JApiCmp \
    --old "$(IFS=';' && echo "${olds[*]}")" --new "$(IFS=';' && echo "${news[*]}")" \
    --include "$exported" --include-exclusively --ignore-missing-classes --only-incompatible \
    --error-on-binary-incompatibility --error-on-source-incompatibility
}

# Compiles every terminal with that commit, and runs its kernels on the current jars.
check_old_kernels() {
  local JAVA_HOME=$jdk17 javapoet=$repository/com/squareup/javapoet/1.13.0/javapoet-1.13.0.jar
  build_baseline
  project terminals
  # The processor of that commit does not hold its own JavaPoet.
  strict_javac "$(jar_of "$old" processor):$javapoet:$(old_path)" -cp "$(old_path)"
  for JAVA_HOME in "$jdk17" "$jdk25"; do
    expect_output agreed -cp "classes:$compile_path" app.TerminalsMain
  done
}

old_path() {
  echo "$(jar_of "$old" dsl):$(jar_of "$old" runtime):$lib/RoaringBitmap.jar:$lib/jspecify.jar"
}
