package dev.maskfuse.arrow;

/** Links this module to zstd-jni, which is optional, wherever the application has put it. */
final class ZstdLibrary {
  private static final String CLASS = "com.github.luben.zstd.ZstdInputStreamNoFinalizer";

  private ZstdLibrary() {}

  /** Must come before any use of {@link ZstdRowIds}. */
  static void require() {
    Module self = ZstdLibrary.class.getModule();
    try {
      // Build tools leave a jar that no module requires on the class path, which a named module
      // does not read.
      self.addReads(Class.forName(CLASS, false, ZstdLibrary.class.getClassLoader()).getModule());
    } catch (ClassNotFoundException e) {
      throw new UnsupportedOperationException(
          "The deletion file is compressed with ZSTD, but no ZSTD library is loaded. Add the"
              + " dependency org.apache.arrow:arrow-compression."
              + (self.isNamed()
                  ? " If zstd-jni is on the module path without it, run with"
                      + " --add-modules=com.github.luben.zstd_jni."
                  : ""),
          e);
    }
  }
}
