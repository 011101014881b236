package dev.maskfuse.runtime.internal;

/** Only a name, which a list of classes to register with Kryo may have from the first release. */
final class RunList {
  private RunList() {}
}
