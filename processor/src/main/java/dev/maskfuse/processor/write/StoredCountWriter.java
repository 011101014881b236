package dev.maskfuse.processor.write;

import java.util.ArrayList;
import com.squareup.javapoet.CodeBlock;
import dev.maskfuse.dsl.ir.Expr;
import java.util.function.Function;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import dev.maskfuse.dsl.ir.Op;
import java.util.Set;
/** Writes the step of a count that takes the open children that depend on one plane alone. */
final class StoredCountWriter {
  private final Terms terms;
  private final Summary summary;
  private final CodeBlock.Builder code;

  /** For each term, the children in which its rows can still change the result. */
  private final Map<Expr, Bits> live = new HashMap<>();

  /** The terms of which more rows can give more, or fewer, rows in the result. */
  private final Set<Expr> raising = new HashSet<>();

  private final Set<Expr> lowering = new HashSet<>();

  StoredCountWriter(Terms terms, Summary summary, CodeBlock.Builder code) {
    this.terms = terms;
    this.summary = summary;
    this.code = code;
  }

  void write() {
    code.add("\n// Where the result depends on one plane alone, take that plane's own count.\n");
    findLive();
    findAlone();
    code.beginControlFlow("if ($L != 0)", terms.of("alone"));
    // In such a child the result is the plane, its complement or, as in a ^ a, a constant.
    boolean monotone =
        terms.planes.stream().noneMatch(p -> raising.contains(p) && lowering.contains(p));
    Bits all = Bits.constant(Op.ALL);
    Bits whereSet = monotone ? all : resultAssuming("Set", Summary.Pair::may);
    Bits whereClear = monotone ? all : resultAssuming("Clear", Summary.Pair::must);
    for (Expr plane : terms.planes) {
      Bits own = Bits.of(terms.of("alone")).and(liveOf(plane));
      boolean both = raising.contains(plane) && lowering.contains(plane);
      String operand = terms.operand(plane);
      String node = terms.of(plane, "Node");
      if (raising.contains(plane)) {
        CodeBlock children = own.and(both ? whereSet : all).code();
        code.addStatement(
            terms.format("$count:L += $a:L.countChildren($b:L, $c:L)", operand, node, children));
      }
      if (lowering.contains(plane)) {
        CodeBlock children = own.and(both ? whereClear : all).code();
        code.addStatement(
            terms.format(
                "$count:L += $a:L.countMissing($b:L, $c:L, $shift:L)", operand, node, children));
      }
    }
    code.addStatement(terms.format("$open:L &= ~$alone:L")).endControlFlow();
  }

  private void findLive() {
    Map<Expr, Set<Bits>> fromUsers = new HashMap<>();
    raising.add(terms.root);
    for (int i = terms.order.size() - 1; i >= 0; i--) {
      Expr node = terms.order.get(i);
      Bits own = Bits.of(terms.of("open"));
      if (!node.equals(terms.root)) {
        own = Bits.join(Op.OR, List.copyOf(Objects.requireNonNull(fromUsers.get(node))));
        if (node.op() != Op.NOT) {
          own = own.and(summary.of(node).open()).declare(terms.of(node, "Live"), code);
        }
      }
      live.put(node, own);
      for (Expr child : node.children()) {
        fromUsers.computeIfAbsent(child, key -> new LinkedHashSet<>()).add(own);
        boolean flips = node.op() == Op.NOT;
        if (node.op() == Op.XOR || (flips ? lowering : raising).contains(node)) {
          raising.add(child);
        }
        if (node.op() == Op.XOR || (flips ? raising : lowering).contains(node)) {
          lowering.add(child);
        }
      }
    }
  }

  private void findAlone() {
    List<Bits> clashes = new ArrayList<>(terms.ranges.stream().map(this::liveOf).toList());
    Bits earlier = liveOf(terms.planes.get(0));
    for (int i = 1; i < terms.planes.size(); i++) {
      Expr plane = terms.planes.get(i);
      if (i > 2) {
        earlier = earlier.declare(terms.of(plane, "Rivals"), code);
      }
      clashes.add(earlier.and(liveOf(plane)));
      earlier = earlier.or(liveOf(plane));
    }
    Bits several = Bits.join(Op.OR, clashes).declare(terms.of("several"), code);
    code.addStatement(terms.format("long $alone:L = $open:L & $inside:L & ~$a:L", several.code()));
  }

  /** Declares the result on the assumption that every open leaf is set, or is clear. */
  private Bits resultAssuming(String aspect, Function<Summary.Pair, Bits> half) {
    return Formula.write(terms, "If" + aspect, leaf -> half.apply(summary.of(leaf)).code(), code)
        .declare(terms.of("where" + aspect), code);
  }

  private Bits liveOf(Expr node) {
    return Objects.requireNonNull(live.get(node));
  }
}
