package dev.maskfuse.processor.model;

import java.util.List;
import java.util.Set;

/**
 * A program that can be lowered.
 *
 * @param sourceLines its statements as the user wrote them
 * @param variables the names that its parameters and locals take
 * @param steps what happens before the terminal
 * @param evaluation the terminal
 */
public record Body(
    List<String> sourceLines, Set<String> variables, List<Step> steps, Evaluation evaluation) {}
