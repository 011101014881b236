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
    for (int turn = 0, idle = 0; idle < RULES.size() && turn < MAX_ROUNDS * RULES.size(); turn++) {
      Rule rule = RULES.get(turn % RULES.size());
      Optional<Query> rewritten = rule.apply(query);
      idle = rewritten.isPresent() ? 0 : idle + 1;
      if (rewritten.isPresent()) {
        query = rewritten.get();
        fired.add(rule.name());
      }
    }
    return new Plan(query.rows(), query.bounds(), List.copyOf(fired));
  }
}
