# Compilers that are run by hand, with the built jars.

# Arguments: the processor path, then more options.
strict_javac() {
  quietly "$JAVA_HOME/bin/javac" -Werror -Xlint:all -d classes -processorpath "$@" \
    $(find src -name '*.java')
}

check_javac() {
  local JAVA_HOME
  for JAVA_HOME in "$jdk17" "$jdk25"; do
    project app
    strict_javac "$processor_path" -cp "$compile_path"
    expect_answer 20 classes
    expect_text '@Generated(' classes/app/QueriesKernels.java
  done
}

check_module() {
  local JAVA_HOME
  for JAVA_HOME in "$jdk17" "$jdk25"; do
    project app module
    run_module
    expect_text '@Generated(' classes/app/QueriesKernels.java

    project app module
    edit module-info.java '/java.compiler/d'
    run_module

    project app module
    quietly "$JAVA_HOME/bin/javac" -Werror -Xlint:all -d classes --module-path "$compile_path" \
      --processor-module-path "$processor_path" $(find src -name '*.java')
    expect_answer 20 classes
  done
}

run_module() {
  strict_javac "$processor_path" --module-path "$compile_path"
  expect_output 20 --module-path "classes:$dsl_path:$runtime_path" -m app/app.Main
  expect_output 20 --module-path "classes:$dsl_path:$runtime_path" -m app/app.HotMain
}

check_lombok() {
  local JAVA_HOME order lombok=$lib/lombok.jar
  for JAVA_HOME in "$jdk17" "$jdk25"; do
    for order in "$lombok:$processor_path" "$processor_path:$lombok"; do
      project app lombok
      strict_javac "$order" -cp "$compile_path:$lombok"
      expect_answer 33 classes app.ShopMain
    done
  done
}

ecj() {
  "$JAVA_HOME/bin/java" -jar "$lib/ecj.jar" -17 -cp "$compile_path" \
    -processorpath "$processor_path" -d classes -s generated src/main/java
}

check_ecj() {
  local JAVA_HOME
  for JAVA_HOME in "$jdk17" "$jdk25"; do
    project app forms
    quietly ecj
    expect_answer 20 classes
    mkdir from-javac
    strict_javac "$processor_path" -cp "$compile_path" -s from-javac
    diff -r generated from-javac || fail "ecj and javac write different kernels"

    project local
    ecj >warnings 2>&1 || fail "ecj refused a program in an anonymous class"
    expect_text '[MaskLocal]' warnings
    expect_text 'At line 13:' warnings

    project refused
    if ecj >errors 2>&1; then fail "ecj accepted a loop"; fi
    expect_text '[MaskLoop]' errors
    expect_text 'At line 12:' errors
    expect_text 'for (int i = 0; i < times; i++) {' errors
  done
}
