package dev.maskfuse.processor.parse;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Suggests names for the variables that a kernel has and its program lacks. */
final class VariableNames {
  private VariableNames() {}

  /** Names the value of an expression after its field, getter or array. */
  static String ofValue(Tree tree, String otherwise) {
    if (tree instanceof ArrayAccessTree element) {
      return ofValue(element.getExpression(), otherwise) + "Element";
    }
    if (tree instanceof MethodInvocationTree call) {
      return call.getArguments().isEmpty() ? ofValue(call.getMethodSelect(), otherwise) : otherwise;
    }
    String name =
        tree instanceof MemberSelectTree select
            ? select.getIdentifier().toString()
            : tree instanceof IdentifierTree identifier
                ? identifier.getName().toString()
                : otherwise;
    name = name.replaceFirst("^get(?=\\p{Lu})", "");
    if (!name.matches("\\p{ASCII}*")) {
      return name;
    }
    boolean shouted = name.equals(name.toUpperCase(Locale.ROOT));
    return shouted
        ? name.toLowerCase(Locale.ROOT)
        : Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  /** Names a condition after the first variable or field in it, or else the first method. */
  static String ofFlag(Tree condition) {
    List<String> values = new ArrayList<>();
    List<String> methods = new ArrayList<>();
    new TreeScanner<Void, List<String>>() {
      @Override
      public Void visitIdentifier(IdentifierTree tree, List<String> names) {
        names.add(tree.getName().toString());
        return null;
      }

      @Override
      public Void visitMemberSelect(MemberSelectTree tree, List<String> names) {
        scan(tree.getExpression(), values);
        names.add(tree.getIdentifier().toString());
        return null;
      }

      @Override
      public Void visitMethodInvocation(MethodInvocationTree tree, List<String> names) {
        scan(tree.getMethodSelect(), methods);
        return scan(tree.getArguments(), values);
      }
    }.scan(condition instanceof ExpressionTree ? condition : null, values);
    values.addAll(methods);
    return values.stream()
        .filter(name -> name.matches("(?!this$)\\p{Ll}.*"))
        .findFirst()
        .map(name -> "if" + Character.toUpperCase(name.charAt(0)) + name.substring(1))
        .orElse("taken");
  }
}
