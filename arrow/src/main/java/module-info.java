/** Arrow vectors as planes and lanes, and Lance's deletion files. */
module dev.maskfuse.arrow {
  requires transitive dev.maskfuse.runtime;
  requires transitive org.apache.arrow.memory.core;
  requires transitive org.apache.arrow.vector;
  requires org.apache.arrow.format;
  requires static com.github.luben.zstd_jni;

  exports dev.maskfuse.arrow;
}
