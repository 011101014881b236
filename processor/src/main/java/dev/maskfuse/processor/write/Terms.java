package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterSpec;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.LaneTest;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.dsl.plan.Guards;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.Scratch;
import dev.maskfuse.runtime.kernel.WordOutput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names the parts of a plan, and the other variables of the methods that walk it. */
final class Terms {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$(\\w\\w+):L");

  final Expr root;
  final List<Expr> order;
  final List<Expr> planes;
  final List<Expr> ranges;

  /** The expression for one word. */
  final Expr words;

  private final Predicates predicates;
  private final Evaluation evaluation;
  private final Identifiers names;
  private final Map<Expr, String> stems = new HashMap<>();
  private final Map<String, String> roles = new HashMap<>();
  private final Map<List<?>, String> variables = new HashMap<>();

  Terms(Evaluation evaluation, Expr root) {
    this(evaluation, root, new Identifiers(List.of()));
  }

  /** Takes names from a scope that may already have some. */
  Terms(Evaluation evaluation, Expr root, Identifiers names) {
    this.names = names;
    this.evaluation = evaluation;
    this.root = root;
    order = root.postOrder();
    planes = evaluation.plan().leaves(Op.PLANE);
    ranges = evaluation.plan().leaves(Op.RANGE);
    planes.forEach(plane -> stems.put(plane, evaluation.describe(plane)));
    stems.values().forEach(names::reserve);
    words = Guards.of(root);
    predicates = new Predicates(evaluation);
    predicates.lanes.forEach(lane -> names.reserve(lane.name()));
    for (int i = 0; i < ranges.size(); i++) {
      stems.put(ranges.get(i), ranges.size() == 1 ? "range" : "range" + (i + 1));
    }
  }

  /** Returns the parameter that holds a plane's operand: the user's own name. */
  String operand(Expr plane) {
    return evaluation.describe(plane);
  }

  /** Returns the variable that holds one aspect of a term, such as its {@code May}. */
  String of(Expr node, String aspect) {
    return variables.computeIfAbsent(
        List.of(node, aspect), key -> withRole(names.fresh(stem(node) + aspect), aspect));
  }

  private String withRole(String variable, String role) {
    roles.put(variable, role);
    return variable;
  }

  private String stem(Expr node) {
    return stems.computeIfAbsent(
        node, key -> "term" + (stems.size() - planes.size() - ranges.size() + 1));
  }

  /** Returns a variable that belongs to no term. */
  String of(String role) {
    // Users often call a plane "open", and a numbered name would be harder to read.
    return withRole(
        names.of(role.equals("open") && stems.containsValue(role) ? "undecided" : role), role);
  }

  boolean isOperand(String variable) {
    return planes.stream().anyMatch(plane -> operand(plane).equals(variable));
  }

  /** Returns the role of a variable, or its aspect if it belongs to a term. */
  Optional<String> roleOf(String variable) {
    return Optional.ofNullable(roles.get(variable));
  }

  boolean readsLanes() {
    return !predicates.lanes.isEmpty();
  }

  /** Returns the parameters for lanes and predicates. */
  List<ParameterSpec> laneParameters() {
    return predicates.parameters(names);
  }

  /** Returns the call that tests some candidates among the 64 rows from {@code row}. */
  CodeBlock test(LaneTest test, CodeBlock candidates) {
    return predicates.call(test, of("row"), candidates, names);
  }

  /** Returns all ones if a plane stores its counts, and otherwise zero. */
  Bits counted(Expr plane) {
    return Bits.of(CodeBlock.of("$L.counted()", operand(plane)));
  }

  /** Returns a call of a block's method on a plane's current tile. */
  CodeBlock ofTile(Expr plane, String method) {
    return CodeBlock.of("$L.$L($L)", operand(plane), method, of(plane, "Tile"));
  }

  /** Returns the two ends of a range, as arguments. */
  String ends(Expr range) {
    return of(range, "Lo") + ", " + of(range, "Hi");
  }

  /**
   * Formats code in which {@code $name:L} is the variable of that role, {@code $blocks:T} and the
   * like are classes, and {@code $a:L}, {@code $b:L} and so on are the arguments.
   */
  CodeBlock format(String template, Object... arguments) {
    Map<String, Object> values = new HashMap<>();
    Matcher placeholder = PLACEHOLDER.matcher(template);
    while (placeholder.find()) {
      values.put(placeholder.group(1), of(placeholder.group(1)));
    }
    for (int i = 0; i < arguments.length; i++) {
      values.put(String.valueOf((char) ('a' + i)), arguments[i]);
    }
    values.put("blocks", Blocks.class);
    values.put("ranges", Ranges.class);
    values.put("wordOutput", WordOutput.class);
    values.put("long", Long.class);
    values.put("scratchType", Scratch.class);
    return CodeBlock.builder().addNamed(template, values).build();
  }
}
