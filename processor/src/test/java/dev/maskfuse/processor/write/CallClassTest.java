package dev.maskfuse.processor.write;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.JavaFile;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.maskfuse.processor.Compiled;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.lang.model.element.Modifier;
import org.junit.jupiter.api.Test;

/** Random nests of branches and returns do the same as one method and as a class of parts. */
class CallClassTest {
  private int variables;

  @Test
  void bothFormsAgree() {
    Seeds.forEach(4, random -> assertDoesNotThrow(() -> check(random)));
  }

  private void check(Random random) throws Exception {
    List<Statement> statements = block(3, random);
    statements.add(new Statement.Return(CodeBlock.of("x")));
    MethodSpec signature =
        MethodSpec.methodBuilder("cut")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(long.class)
            .addParameter(long.class, "x")
            .build();
    CallClass call =
        new CallClass(signature, "Call", new Identifiers(List.of("x")), new KernelSize(600));
    TypeSpec type =
        TypeSpec.classBuilder("Forms")
            .addModifiers(Modifier.PUBLIC)
            .addMethod(
                signature.toBuilder()
                    .setName("whole")
                    .returns(long.class)
                    .addCode(Statement.render(statements))
                    .build())
            .addMethod(signature.toBuilder().addCode(call.entry()).build())
            .addType(call.type(statements, List.of()))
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
          then.add(new Statement.Return(CodeBlock.of("x + $L", variables++)));
        }
        CodeBlock condition = CodeBlock.of("x % $L == 0", 2 + random.nextInt(4));
        block.add(
            new Statement.If(
                condition, then, random.nextBoolean() ? List.of() : block(depth - 1, random)));
      } else {
        String name = "v" + variables++;
        block.add(new Statement.Declare(true, TypeName.LONG, name, CodeBlock.of("x * 31")));
        block.add(new Statement.Plain(CodeBlock.of("x = $L + $L", name, variables)));
      }
    }
    return block;
  }
}
