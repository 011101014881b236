/** The one compiler, behind both the processor and masks that are built at run time. */
@SuppressWarnings("module") // Its users are built after this module.
module dev.maskfuse.compiler {
  requires transitive dev.maskfuse.runtime;
  requires static org.objectweb.asm; // The jar holds a relocated copy.

  exports dev.maskfuse.compiler.bytecode to
      dev.maskfuse.dsl;
  exports dev.maskfuse.compiler.source to
      dev.maskfuse.dsl,
      dev.maskfuse.processor;
  exports dev.maskfuse.compiler.code to
      dev.maskfuse.dsl,
      dev.maskfuse.processor;
  exports dev.maskfuse.compiler.ir to
      dev.maskfuse.dsl,
      dev.maskfuse.processor;
  exports dev.maskfuse.compiler.lower to
      dev.maskfuse.dsl,
      dev.maskfuse.processor;
  exports dev.maskfuse.compiler.plan to
      dev.maskfuse.dsl,
      dev.maskfuse.processor;
}
