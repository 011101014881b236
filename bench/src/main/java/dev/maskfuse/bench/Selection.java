package dev.maskfuse.bench;

import dev.maskfuse.bench.harness.Contest;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What to run of a contest.
 *
 * @param hasTables whether that is enough to draw its tables
 */
record Selection(Contest<?, ?> contest, Pattern subjects, Pattern contestants, boolean hasTables) {
  static final Pattern ANY = Pattern.compile(".*");

  /** Reads {@code contest[/subjects[/contestants]]}, of which the last two are patterns. */
  static Selection parse(String text, List<Contest<?, ?>> contests) {
    String[] parts = text.split("/", 3);
    Contest<?, ?> contest =
        contests.stream()
            .filter(each -> each.name().equals(parts[0]))
            .findAny()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "%s is none of %s"
                            .formatted(parts[0], contests.stream().map(Contest::name).toList())));
    Pattern subjects = parts.length > 1 ? Pattern.compile(parts[1]) : ANY;
    if (contest.subjects().stream().noneMatch(subjects.asMatchPredicate())) {
      throw new IllegalArgumentException(
          "%s matches none of %s".formatted(subjects, contest.subjects()));
    }
    return new Selection(
        contest, subjects, parts.length > 2 ? Pattern.compile(parts[2]) : ANY, parts.length == 1);
  }
}
