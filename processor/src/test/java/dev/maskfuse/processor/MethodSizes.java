package dev.maskfuse.processor;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Measures bytecode. */
final class MethodSizes {
  private MethodSizes() {}

  /** Returns an upper bound on the bytes of code in a class's largest method. */
  static int largest(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, 0);
    int largest = 0;
    for (MethodNode method : type.methods) {
      CodeSizeEvaluator size = new CodeSizeEvaluator(null);
      method.accept(size);
      largest = Math.max(largest, size.getMaxSize());
    }
    return largest;
  }
}
