/** The mask language. */
@SuppressWarnings("module") // The processor is built after this module.
module dev.maskfuse.dsl {
  requires transitive dev.maskfuse.runtime;

  exports dev.maskfuse.dsl;
  exports dev.maskfuse.dsl.ir to
      dev.maskfuse.processor;
  exports dev.maskfuse.dsl.plan to
      dev.maskfuse.processor;
}
