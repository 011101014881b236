/** The mask language. */
module dev.maskfuse.dsl {
  requires transitive dev.maskfuse.runtime;
  requires dev.maskfuse.compiler;

  exports dev.maskfuse.dsl;
}
