package dev.maskfuse.processor.model;

import java.util.List;
import java.util.Set;

/**
 * A program that can be lowered.
 *
 * @param sourceLines its statements as the user wrote them
 * @param variables the names that its parameters and locals take
 * @param escaping the variables that are given their value in a branch and read after it
 * @param steps what it does
 */
public record Body(
    List<String> sourceLines, Set<String> variables, Set<String> escaping, List<Step> steps) {
  /** Returns the terminals, in source order. */
  public List<Evaluation> evaluations() {
    return Step.flatten(steps)
        .filter(Step.Evaluate.class::isInstance)
        .map(step -> ((Step.Evaluate) step).evaluation())
        .toList();
  }
}
