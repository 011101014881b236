module app {
  requires dev.maskfuse.dsl;
  requires static java.compiler;
}
