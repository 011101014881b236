package dev.maskfuse.processor.source;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.squareup.javapoet.JavaFile;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeSpec;
import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statement;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.processor.Compiled;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import javax.lang.model.element.Modifier;
import org.junit.jupiter.api.Test;

/** Random nests of branches and returns do the same as one method and as a class of parts. */
class CallClassTest {
  private static final Value X = new Value.Local(long.class, "x");

  private int variables;

  @Test
  void bothFormsAgree() {
    Seeds.forEach(4, random -> assertDoesNotThrow(() -> check(random)));
  }

  private void check(Random random) throws Exception {
    List<Statement> statements = block(3, random);
    statements.add(new Statement.Return(Optional.of(X)));
    MethodSpec signature =
        MethodSpec.methodBuilder("cut")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(long.class)
            .addParameter(long.class, "x")
            .build();
    JavaPrinter printer = new JavaPrinter(Map.of());
    CallClass call =
        new CallClass(signature, new Identifiers(List.of("x")), printer, new KernelSize(300));
    TypeSpec type =
        TypeSpec.classBuilder("Forms")
            .addModifiers(Modifier.PUBLIC)
            .addMethod(
                signature.toBuilder()
                    .setName("whole")
                    .returns(long.class)
                    .addCode(printer.print(statements))
                    .build())
            .addMethod(
                signature.toBuilder()
                    .addCode("$L", call.type(statements, false).build())
                    .addCode(call.entry())
                    .build())
            .build();
    Class<?> forms =
        Compiled.of(JavaFile.builder("test", type).build().toJavaFileObject())
            .loadClass("test.Forms");
    for (long x : random.longs(300).toArray()) {
      assertEquals(
          forms.getMethod("whole", long.class).invoke(null, x),
          forms.getMethod("cut", long.class).invoke(null, x));
    }
  }

  /** Returns statements that can complete normally. */
  private List<Statement> block(int depth, Random random) {
    List<Statement> block = new ArrayList<>();
    for (int i = 2 + random.nextInt(3 * depth + 3); i > 0; i--) {
      if (depth > 0 && random.nextInt(3) == 0) {
        List<Statement> then = block(depth - 1, random);
        if (random.nextBoolean()) {
          then.add(new Statement.Return(Optional.of(X.apply(Operator.PLUS, variables++))));
        }
        Value condition =
            UserCode.of(boolean.class, Code.of("x % " + (2 + random.nextInt(4)) + " == 0"));
        block.add(
            new Statement.If(
                condition, then, random.nextBoolean() ? List.of() : block(depth - 1, random)));
      } else {
        Value.Local local = new Value.Local(long.class, "v" + variables++);
        block.add(new Statement.Declare(local, X.apply(Operator.TIMES, 31)));
        block.add(new Statement.Assign(X, Optional.empty(), local.apply(Operator.PLUS, variables)));
      }
    }
    return block;
  }
}
