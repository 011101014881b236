package dev.maskfuse.compiler.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Leaves;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Query;
import dev.maskfuse.compiler.rule.ExtractCommonTerms;
import dev.maskfuse.compiler.rule.Flatten;
import dev.maskfuse.compiler.rule.FoldConstants;
import dev.maskfuse.compiler.rule.PushNotToLeaves;
import dev.maskfuse.compiler.rule.RangesToBounds;
import dev.maskfuse.compiler.rule.Rule;
import dev.maskfuse.compiler.rule.ShareSubexpressions;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks each rule, and the optimiser as a whole, by truth table on random graphs. */
class OptimiserTest {
  /** Bit i of a column is that leaf's value in row i of the table: five planes, then a range. */
  private static final long[] COLUMNS = {
    0xAAAAAAAAAAAAAAAAL, 0xCCCCCCCCCCCCCCCCL, 0xF0F0F0F0F0F0F0F0L,
    0xFF00FF00FF00FF00L, 0xFFFF0000FFFF0000L, 0xFFFFFFFF00000000L
  };

  static Stream<Rule> rules() {
    return Stream.of(
        new Flatten(),
        new PushNotToLeaves(),
        new FoldConstants(),
        new ShareSubexpressions(),
        new ExtractCommonTerms(),
        new RangesToBounds());
  }

  @ParameterizedTest
  @MethodSource("rules")
  void aRuleKeepsTheRows(Rule rule) {
    int[] fired = {0};
    Seeds.forEach(
        20_000,
        random -> {
          Expr source = randomGraph(random);
          Optional<Query> result = rule.apply(new Query(source, List.of()));
          if (result.isPresent()) {
            fired[0]++;
            assertEquals(table(source), table(result.get().rows(), result.get().bounds()));
          }
        });
    assertTrue(fired[0] >= 20 || !Seeds.areAllRun());
  }

  @Test
  void aPlanKeepsTheRowsAndNoRuleStillMatchesIt() {
    Seeds.forEach(
        3_000,
        random -> {
          Expr source = randomGraph(random);
          Plan plan = Optimiser.plan(source);
          assertEquals(table(source), table(plan.rows(), plan.bounds()));
          assertEquals(List.of(), Optimiser.plan(plan.rows()).rules());
        });
  }

  @Test
  void summedPlanesGiveTheRowsWhereverPlanesDoNotMeet() {
    Seeds.forEach(
        5_000,
        random -> {
          Plan plan = Optimiser.plan(randomGraph(random));
          Overlap overlap = Overlap.of(plan).orElse(null);
          if (overlap != null) {
            long rows = table(overlap.rows());
            assertEquals(table(plan.rows()), overlap.complemented() ? ~rows : rows);
            long sum = 0;
            long apart = ~table(overlap.where());
            for (Expr plane : overlap.summed()) {
              assertEquals(0, sum & table(plane) & apart);
              sum |= table(plane);
            }
            assertEquals(rows & apart, sum & apart);
          }
        });
  }

  @Test
  void aCanonicalPlanKeepsTheRowsAndItsCodeTellsItFromOthers() {
    Map<String, Long> tables = new HashMap<>();
    Seeds.forEach(
        5_000,
        random -> {
          Plan plan = Optimiser.plan(randomGraph(random));
          Canonical form = new Canonical(plan);
          Expr restored =
              form.plan()
                  .rows()
                  .fold(
                      (node, operands) ->
                          form.originals(node.op()).isEmpty()
                              ? node.withChildren(operands)
                              : form.originals(node.op()).get(node.slot()));
          assertEquals(table(plan.rows()), table(restored));
          Expr apart =
              form.plan()
                  .rows()
                  .fold(
                      (node, operands) ->
                          node.op() == Op.RANGE
                              ? new Leaves().get(Op.RANGE, 5)
                              : node.withChildren(operands));
          assertEquals(
              tables.computeIfAbsent(Arrays.toString(form.code()), code -> table(apart)),
              table(apart));
        });
  }

  private static Expr randomGraph(Random random) {
    Leaves leaves = new Leaves();
    List<Expr> nodes = new ArrayList<>(List.of(Expr.NONE, Expr.ALL, leaves.get(Op.RANGE, 5)));
    IntStream.range(0, 10).forEach(i -> nodes.add(leaves.get(Op.PLANE, i % 5)));
    for (int i = random.nextInt(1, 12); i > 0; i--) {
      Op op = Seeds.pick(random, List.of(Op.NOT, Op.AND, Op.OR, Op.XOR));
      int from = random.nextBoolean() ? 0 : nodes.size() - 4;
      nodes.add(
          Expr.of(
              op,
              random
                  .ints(op == Op.NOT ? 1 : random.nextInt(2, 4), from, nodes.size())
                  .mapToObj(nodes::get)
                  .toList()));
    }
    return nodes.get(nodes.size() - 1);
  }

  private static long table(Expr rows, List<Expr> bounds) {
    return bounds.stream().mapToLong(OptimiserTest::table).reduce(table(rows), (a, b) -> a & b);
  }

  private static long table(Expr node) {
    LongStream operands = node.children().stream().mapToLong(OptimiserTest::table);
    return switch (node.op()) {
      case NONE -> 0;
      case ALL -> -1;
      case NOT -> ~operands.sum();
      case AND -> operands.reduce(-1, (a, b) -> a & b);
      case OR -> operands.reduce(0, (a, b) -> a | b);
      case XOR -> operands.reduce(0, (a, b) -> a ^ b);
      default -> COLUMNS[node.slot()];
    };
  }
}
