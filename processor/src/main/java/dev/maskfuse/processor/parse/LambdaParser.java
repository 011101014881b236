package dev.maskfuse.processor.parse;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.Names;
import dev.maskfuse.processor.resolve.Value;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lambda or the method reference that {@code matches} takes, for the kernel to repeat.
 */
final class LambdaParser {
  private static final String ONE_EXPRESSION =
      "a predicate, since it is not one expression that reaches only what the kernel can";

  private final Program program;

  LambdaParser(Program program) {
    this.program = program;
  }

  /** Returns whether a call looks like {@code matches(lane, text -> ...)}. */
  static boolean endsInOne(MethodInvocationTree call) {
    if (!Call.nameOf(call).equals("matches") || call.getArguments().size() != 2) {
      return false;
    }
    Tree last = ExpressionParser.unwrap(call.getArguments().get(1));
    return last instanceof LambdaExpressionTree || last instanceof MemberReferenceTree;
  }

  /** Reads the arguments of such a call. */
  List<Value> arguments(MethodInvocationTree call) {
    ExpressionTree first = call.getArguments().get(0);
    Value lane = program.expressions.parse(first);
    if (lane instanceof Value.Java java && java.type().getKind() != TypeKind.NULL) {
      lane = program.variables.stable(java, java.type(), first, "lane");
    }
    ExpressionTree last = ExpressionParser.unwrap(call.getArguments().get(1));
    Optional<Code> code =
        last instanceof LambdaExpressionTree lambda
            ? lambda(lambda)
            : reference((MemberReferenceTree) last);
    TypeMirror type = program.typing.generic(Predicate.class, String.class);
    return List.of(
        lane,
        code.<Value>map(own -> program.steps.declare(type, "predicate", own))
            .orElse(Value.INVALID));
  }

  private Optional<Code> lambda(LambdaExpressionTree tree) {
    if (tree.getParameters().size() != 1 || !(tree.getBody() instanceof ExpressionTree body)) {
      return refuse(tree);
    }
    Frame outer = program.frame;
    Frame frame = capturing(body, outer);
    String name = tree.getParameters().get(0).getName().toString();
    TypeMirror string = program.typing.of(String.class);
    String parameter = program.steps.fresh(name);
    frame.variables.put(
        name, new Frame.Variable(Optional.of(string), Steps.variable(parameter, string)));
    frame.declaredTypes.put(name, string);
    program.frame = frame;
    Steps.Branch inside = program.steps.branch();
    Value value = program.steps.within(inside, () -> program.expressions.parse(body));
    Optional<Code> result = program.variables.convert(value, program.typing.yes.type(), body);
    program.frame = outer;
    return inside.steps.isEmpty()
        ? result.map(code -> Code.of(parameter + " -> ").then(code))
        : refuse(tree);
  }

  /** Copies what a body reads, since a variable of the kernel may be assigned in branches. */
  private Frame capturing(ExpressionTree body, Frame outer) {
    Frame frame =
        new Frame(
            outer.method,
            outer.names,
            outer.self.map(
                self -> outer.caller == null ? self : copy(self, /* isConstant= */ false)),
            outer.caller);
    frame.variables.putAll(outer.variables);
    frame.declaredTypes.putAll(outer.declaredTypes);
    frame.constants.addAll(outer.constants);
    Set<String> read = new LinkedHashSet<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitIdentifier(IdentifierTree identifier, @Nullable Void unused) {
        read.add(identifier.getName().toString());
        return null;
      }
    }.scan(body, null);
    read.retainAll(frame.variables.keySet());
    for (String name : read) {
      if (frame.get(name).value() instanceof Value.Java java && !isParameter(java, outer)) {
        frame.set(name, copy(java, frame.constants.contains(name)));
      }
    }
    return frame;
  }

  private static boolean isParameter(Value.Java variable, Frame frame) {
    return frame.caller == null
        && frame.method.getParameters().stream()
            .anyMatch(each -> each.getSimpleName().contentEquals(variable.name()));
  }

  private Value.Java copy(Value.Java value, boolean isConstant) {
    program.steps.read(value.name());
    return program.steps.declare(value.type(), "captured", value.code(), isConstant);
  }

  private Optional<Code> reference(MemberReferenceTree tree) {
    ExpressionTree qualifier = tree.getQualifierExpression();
    Optional<TypeElement> named = program.fields.className(qualifier);
    Optional<Value.Java> target =
        named.isPresent()
            ? Optional.of(
                Value.Java.computed(
                    new Code(List.of(new Code.Name(named.get()))), named.get().asType()))
            : program.expressions.code(List.of(qualifier)).map(values -> values.get(0));
    if (target.isEmpty()) {
      return Optional.empty();
    }
    Names names = program.frame.names;
    List<Names.Member<ExecutableElement>> methods =
        program.resolver.methodsOf(target.get().type(), tree.getName().toString());
    if (methods.isEmpty()
        || names.hiddenClassIn(target.get().type()).isPresent()
        || methods.stream()
            .anyMatch(method -> names.isVisible(method) && !names.isAccessible(method))) {
      return refuse(tree);
    }
    return Optional.of(target.get().code().then("::" + tree.getName()));
  }

  private Optional<Code> refuse(Tree tree) {
    program.errors.report(tree, Problem.EXPRESSION, ONE_EXPRESSION);
    return Optional.empty();
  }
}
