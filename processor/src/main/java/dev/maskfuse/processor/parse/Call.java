package dev.maskfuse.processor.parse;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import dev.maskfuse.processor.resolve.Names;
import dev.maskfuse.processor.resolve.Overloads;
import dev.maskfuse.processor.resolve.Value;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;

/**
 * A call whose arguments have been read, and whose method is known.
 *
 * @param spread whether its last arguments are the elements of a variable-arity parameter
 */
record Call(
    ExpressionTree tree,
    String name,
    Names.Member<ExecutableElement> member,
    boolean spread,
    List<Value> arguments,
    List<? extends ExpressionTree> trees) {
  static String nameOf(MethodInvocationTree call) {
    return call.getMethodSelect() instanceof MemberSelectTree select
        ? select.getIdentifier().toString()
        : ((IdentifierTree) call.getMethodSelect()).getName().toString();
  }

  ExecutableElement method() {
    return member.element();
  }

  /** Returns the declared type that takes an argument. */
  TypeMirror parameter(int argument) {
    return Overloads.parameter(
        method().getParameters().stream().map(Element::asType).toList(), argument, spread);
  }
}
