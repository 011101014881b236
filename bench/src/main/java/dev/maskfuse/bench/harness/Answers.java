package dev.maskfuse.bench.harness;

import java.util.HashMap;
import java.util.Map;

/** Holds every contestant, fork and iteration to the first answer that was given for a work. */
final class Answers {
  private record Answer(String contestant, long value) {}

  private final Map<String, Answer> first = new HashMap<>();

  void check(String subject, Enum<?> work, String contestant, long value) {
    Answer known =
        first.computeIfAbsent(subject + work.name(), key -> new Answer(contestant, value));
    if (known.value != value) {
      throw new IllegalStateException(
          "The contestants disagree on %s of %s: %s has %s, and %s has %s"
              .formatted(work.name(), subject, known.contestant, known.value, contestant, value));
    }
  }
}
