package dev.maskfuse.processor.write;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import dev.maskfuse.processor.model.Code;
import java.util.List;

/** Small pieces of generated code. */
final class Snippets {
  private Snippets() {}

  static CodeBlock of(Code code) {
    CodeBlock.Builder block = CodeBlock.builder();
    for (Code.Part part : code.parts()) {
      if (part instanceof Code.Name name) {
        block.add("$T", ClassName.get(name.type()));
      } else if (part instanceof Code.Type type) {
        block.add("$T", TypeName.get(type.type()));
      } else {
        block.add("$L", ((Code.Text) part).text());
      }
    }
    return block.build();
  }

  static CodeBlock name(String name) {
    // JavaPoet emits plain text more quickly than an argument.
    return name.indexOf('$') < 0 ? CodeBlock.of(name) : CodeBlock.of("$L", name);
  }

  /** Returns a call that may wrap between its arguments. */
  static CodeBlock call(String method, List<CodeBlock> arguments) {
    return CodeBlock.of("$L($Z$L)", method, CodeBlock.join(arguments, ",$W"));
  }

  /** Joins operands with an operator, before which the line may wrap. */
  static CodeBlock join(String operator, List<CodeBlock> operands) {
    return CodeBlock.join(operands, "$W" + operator + " ");
  }
}
