/** Planes, row addresses, their formats, and the contract that generated kernels call. */
@SuppressWarnings("module") // The adapters and the DSL are compiled after this module.
module dev.maskfuse.runtime {
  requires transitive roaringbitmap;
  requires static transitive org.jspecify;

  exports dev.maskfuse.runtime;
  exports dev.maskfuse.runtime.address;
  exports dev.maskfuse.runtime.format;
  exports dev.maskfuse.runtime.kernel;
  exports dev.maskfuse.runtime.parallel;
  exports dev.maskfuse.runtime.internal.combine to
      dev.maskfuse.dsl;
  exports dev.maskfuse.runtime.internal.adapter to
      dev.maskfuse.arrow;
}
