# Builds the published artifacts from clones of the checkout.

# Links all but dev.maskfuse from the user's Maven repository, so that little is downloaded
# and nothing of ours is read from it or left in it.
link_repository() {
  local own=$HOME/.m2/repository entry
  mkdir -p "$repository/dev"
  for entry in "$own"/* "$own"/dev/*; do
    case ${entry#"$own"/} in
      dev | dev/maskfuse) ;;
      *) [ ! -d "$entry" ] || ln -s "$entry" "$repository/${entry#"$own"/}" ;;
    esac
  done
}

# Arguments: a name for the clone, and the Maven phase.
build_clone() {
  quietly git clone "file://$checkout" "$work/$1"
  cd "$work/$1"
  maven -Prelease -Dmaven.test.skip -pl '!examples,!bench' "$2"
}

install_maskfuse() {
  link_repository
  build_clone first install
}

collect_jars() {
  lib=$work/lib
  project tools
  maven dependency:copy-dependencies -DoutputDirectory="$lib"
  runtime_path=$lib/maskfuse-runtime.jar:$lib/RoaringBitmap.jar
  dsl_path=$lib/maskfuse-dsl.jar:$lib/maskfuse-compiler.jar
  compile_path=$dsl_path:$runtime_path:$lib/jspecify.jar
  processor_path=$lib/maskfuse-processor.jar:$compile_path
}

# No jar needs or shows a JavaPoet or an ASM that another library could meet.
check_shading() {
  shaded processor javapoet 'Square, Inc.'
  shaded compiler asm 'INRIA, France Telecom'
}

# Arguments: a module, the library that it holds, and the owner of that.
shaded() {
  local jar=$lib/maskfuse-$1.jar
  [ ! -e "$lib/$2.jar" ] || fail "the POM of $1 brings $2"
  cd "$(mktemp -d "$work/jar.XXXX")"
  "$JAVA_HOME/bin/jar" -xf "$jar"
  [ ! -e com ] && [ ! -e org ] || fail "$jar holds classes outside our packages"
  expect_text "$3" META-INF/NOTICE
  expect_text 'Apache License' META-INF/LICENSE
}

# A later build, in another folder and time zone, gives the same bytes.
check_reproducible() {
  local jar sources
  TZ=Pacific/Chatham build_clone second package
  cd "$work/first"
  for sources in */target/*-sources.jar; do
    for jar in "${sources%-sources.jar}"{,-sources,-javadoc}.jar; do
      cmp "$jar" "$work/second/$jar" || fail "$jar is missing, or differs between two builds"
    done
  done
}
