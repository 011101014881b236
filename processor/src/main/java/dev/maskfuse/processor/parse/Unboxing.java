package dev.maskfuse.processor.parse;

import com.sun.source.tree.Tree;
import dev.maskfuse.processor.model.Step;
import dev.maskfuse.processor.resolve.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Java unboxes an operand before it evaluates the next. Where a later operand becomes steps of the
 * kernel, a null must therefore be refused ahead of those steps.
 */
final class Unboxing {
  private final Steps steps;

  /** By operand of the expression being read, where the steps of later operands begin. */
  private final Map<Tree, Integer> positions = new HashMap<>();

  Unboxing(Steps steps) {
    this.steps = steps;
  }

  /** Forgets an earlier reading of an operand, as in another call of its helper. */
  void reset(Tree operand) {
    positions.remove(operand);
  }

  void noteLaterSteps(Tree operand, int position) {
    positions.put(operand, position);
  }

  /** Takes operands that have just been read, of which some are wanted as primitives. */
  void apply(List<? extends Value> operands, List<? extends Tree> trees, IntPredicate isPrimitive) {
    // From the last, so that an insertion moves no position that is still needed.
    for (int i = operands.size() - 1; i >= 0; i--) {
      Integer position = positions.remove(trees.get(i));
      if (position != null
          && operands.get(i) instanceof Value.Java boxed
          && !boxed.type().getKind().isPrimitive()
          && isPrimitive.test(i)) {
        steps.insert(position, new Step.NonNull(boxed.name()));
      }
    }
  }
}
