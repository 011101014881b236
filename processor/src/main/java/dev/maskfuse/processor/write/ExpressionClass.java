package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.TypeSpec;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.runtime.kernel.Expression;
import dev.maskfuse.runtime.kernel.Lanes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes an expression that is too large for one walk as an {@link Expression}. The class is inside
 * a {@link CallClass}, whose fields hold the lanes and the arguments of predicates.
 */
final class ExpressionClass {
  private final Terms terms;
  private final Parts summaries;
  private final Parts words;

  ExpressionClass(Evaluation evaluation, Identifiers names, KernelSize size) {
    terms = new Terms(evaluation, evaluation.plan().rows(), names);
    List<Expr> inputs = Stream.concat(terms.planes.stream(), terms.ranges.stream()).toList();
    summaries = new Parts(terms.root, inputs, size.partWeight());
    words = new Parts(terms.words, inputs, size.partWeight());
  }

  TypeSpec type(String name) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc("The rows that the program selects.\n")
            .addModifiers(Modifier.PRIVATE, Modifier.FINAL)
            .superclass(Expression.class)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addJavadoc("Asks for registers for the terms that pass between parts.\n")
                    .addStatement("super($L)", Math.max(summaries.terms(), words.terms()))
                    .build());
    type.addMethods(
        methods(
            "summarise",
            List.of(parameter(long[].class, "may"), parameter(long[].class, "must")),
            summaries.write(new OfSummaries())));
    type.addMethods(
        methods(
            "compute",
            List.of(
                parameter(long[][].class, "words"),
                parameter(long.class, "open"),
                parameter(long.class, "start")),
            words.write(new OfWords()).stream().map(this::forEachOpenWord).toList()));
    return type.build();
  }

  /** Returns a method of {@link Expression}, and a private one for each of its parts. */
  private List<MethodSpec> methods(
      String name, List<ParameterSpec> parameters, List<CodeBlock> parts) {
    MethodSpec.Builder whole =
        MethodSpec.methodBuilder(name)
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PUBLIC)
            .addParameters(parameters);
    if (parts.size() == 1) {
      return List.of(whole.addCode(parts.get(0)).build());
    }
    String arguments = parameters.stream().map(p -> p.name).collect(Collectors.joining(", "));
    List<MethodSpec> methods = new ArrayList<>();
    for (CodeBlock part : parts) {
      String own = name + (methods.size() + 1);
      whole.addStatement("$L($L)", own, arguments);
      MethodSpec method =
          MethodSpec.methodBuilder(own)
              .addJavadoc("Evaluates a part of the expression.\n")
              .addModifiers(Modifier.PRIVATE)
              .addParameters(parameters)
              .addCode(part)
              .build();
      methods.add(Tags.complete(method, terms, ""));
    }
    methods.add(0, whole.build());
    return methods;
  }

  private CodeBlock forEachOpenWord(CodeBlock body) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .beginControlFlow("for ($L)", terms.format("; $open:L != 0; $open:L &= $open:L - 1"))
            .addStatement(terms.format("int $a:L = $long:T.numberOfTrailingZeros($open:L)", i()));
    if (body.toString().contains(Lanes.class.getName())) {
      code.addStatement(terms.format("long $row:L = $start:L + 64L * $a:L", i()));
    }
    return code.add(body).endControlFlow().build();
  }

  private String i() {
    return terms.of("i");
  }

  private ParameterSpec parameter(Class<?> type, String role) {
    return ParameterSpec.builder(type, terms.of(role)).build();
  }

  private final class OfSummaries implements Parts.Aspect<Pair> {
    @Override
    public Pair load(Expr node, int register, CodeBlock.Builder code) {
      Bits may = Bits.of(terms.format("$may:L[$a:L]", register));
      return declare(node, new Pair(may, Bits.of(terms.format("$must:L[$a:L]", register))), code);
    }

    @Override
    public Pair apply(Expr node, List<Pair> operands, CodeBlock.Builder code) {
      return Pair.of(node, operands, terms, code);
    }

    @Override
    public Pair declare(Expr node, Pair value, CodeBlock.Builder code) {
      return value.declare(node, terms, code);
    }

    @Override
    public void store(Pair value, int register, CodeBlock.Builder code) {
      code.addStatement(terms.format("$may:L[$a:L] = $b:L", register, value.may().code()))
          .addStatement(terms.format("$must:L[$a:L] = $b:L", register, value.must().code()));
    }
  }

  private final class OfWords implements Parts.Aspect<Bits> {
    @Override
    public Bits load(Expr node, int register, CodeBlock.Builder code) {
      String name = node.op() == Op.WINDOW ? terms.of("bounds") : terms.of(node, "Word");
      return Bits.of(word(register)).declare(name, code);
    }

    @Override
    public Bits apply(Expr node, List<Bits> operands, CodeBlock.Builder code) {
      return Formula.apply(terms, node, operands);
    }

    @Override
    public Bits declare(Expr node, Bits value, CodeBlock.Builder code) {
      return value.declare(terms.of(node, "Word"), code);
    }

    @Override
    public void store(Bits value, int register, CodeBlock.Builder code) {
      code.addStatement("$L = $L", word(register), value.code());
    }

    private CodeBlock word(int register) {
      return terms.format("$words:L[$a:L][$b:L]", register, i());
    }
  }
}
