package dev.maskfuse.compiler.plan;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Query;
import dev.maskfuse.compiler.rule.ExtractCommonTerms;
import dev.maskfuse.compiler.rule.Flatten;
import dev.maskfuse.compiler.rule.FoldConstants;
import dev.maskfuse.compiler.rule.LowerNulls;
import dev.maskfuse.compiler.rule.MergeEqualities;
import dev.maskfuse.compiler.rule.MergeIntervals;
import dev.maskfuse.compiler.rule.PushNotToLeaves;
import dev.maskfuse.compiler.rule.RangesToBounds;
import dev.maskfuse.compiler.rule.Rule;
import dev.maskfuse.compiler.rule.ShareSubexpressions;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Applies the rules until none matches. */
public final class Optimiser {
  /** The first rule leaves two-valued logic, on which the others rely. */
  private static final List<Rule> RULES =
      List.of(
          new LowerNulls(),
          new Flatten(),
          new ShareSubexpressions(),
          new FoldConstants(),
          new MergeIntervals(),
          new PushNotToLeaves(),
          new MergeEqualities(),
          new ExtractCommonTerms(),
          new RangesToBounds());

  /** Both back ends accept any expression, so stopping early costs speed at worst. */
  private static final int MAX_ROUNDS = 8;

  private Optimiser() {}

  /** Returns the plan for an expression. */
  public static Plan plan(Expr source) {
    Query query = new Query(source, List.of());
    Set<String> fired = new LinkedHashSet<>();
    boolean changed = true;
    for (int round = 0; changed && round < MAX_ROUNDS; round++) {
      changed = false;
      for (Rule rule : RULES) {
        Optional<Query> rewritten = rule.apply(query);
        if (rewritten.isPresent()) {
          query = rewritten.get();
          fired.add(rule.name());
          changed = true;
        }
      }
    }
    return new Plan(query.rows(), query.bounds(), List.copyOf(fired));
  }
}
