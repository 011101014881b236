package dev.maskfuse.processor;

import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Measures bytecode. */
final class MethodSizes {
  private MethodSizes() {}

  /** Returns an upper bound on the bytes of code in a class's largest method. */
  static int largest(byte[] classFile) {

    int largest = 0;
    for (MethodNode method : methods(classFile)) {
      CodeSizeEvaluator size = new CodeSizeEvaluator(null);
      method.accept(size);
      largest = Math.max(largest, size.getMaxSize());
    }
    return largest;
  }

  /** Returns the most slots that the parameters of a class's method take, with its receiver. */
  static int mostParameterSlots(byte[] classFile) {
    return methods(classFile).stream()
        .mapToInt(method -> Type.getArgumentsAndReturnSizes(method.desc) >> 2)
        .max()
        .orElse(0);
  }

  private static List<MethodNode> methods(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, 0);
    return type.methods;
  }
}
