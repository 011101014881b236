package dev.maskfuse.compiler.bytecode;

import dev.maskfuse.compiler.code.Routine;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Prints routines as a class. */
public final class ClassPrinter {
  private ClassPrinter() {}

  /**
   * Returns the bytes of a subclass, in its superclass's package, with a constructor that takes
   * nothing. The first routine overrides a method, and the others are static.
   */
  public static byte[] print(String simpleName, Class<?> superclass, List<Routine> routines) {
    String name = superclass.getPackageName().replace('.', '/') + "/" + simpleName;
    String parent = Type.getInternalName(superclass);
    ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    type.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, name, null, parent, null);

    MethodVisitor constructor = type.visitMethod(0, "<init>", "()V", null, null);
    constructor.visitVarInsn(Opcodes.ALOAD, 0);
    constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, parent, "<init>", "()V", false);
    constructor.visitInsn(Opcodes.RETURN);
    constructor.visitMaxs(0, 0);

    Map<String, Routine> byName =
        routines.stream().collect(Collectors.toMap(Routine::name, each -> each));
    for (int i = 0; i < routines.size(); i++) {
      Routine routine = routines.get(i);
      int access = i == 0 ? Opcodes.ACC_PUBLIC : Opcodes.ACC_STATIC;
      MethodVisitor method =
          type.visitMethod(access, routine.name(), descriptor(routine), null, null);
      new StatementPrinter(method, new ValuePrinter(method, name, byName, i == 0 ? 1 : 0), routine)
          .print();
    }
    return type.toByteArray();
  }

  static String descriptor(Routine routine) {
    return Type.getMethodDescriptor(
        Type.getType(routine.result()),
        routine.parameters().stream().map(each -> Type.getType(each.type())).toArray(Type[]::new));
  }
}
