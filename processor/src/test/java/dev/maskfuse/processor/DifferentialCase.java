package dev.maskfuse.processor;

import dev.maskfuse.testing.Samples;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A random program with one terminal, and what its inputs are made from.
 *
 * @param number what the names of its methods end in
 */
record DifferentialCase(RandomProgram program, TerminalCheck terminal, int number, Data data) {
  /** Inputs that can be made again. */
  record Data(long length, boolean lanes, long seed) {
    Inputs inputs() {
      Random random = new Random(seed);
      return new Inputs(length, Numbers.random(lanes ? (int) length : 0, random), random);
    }
  }

  private static final int SEEDS_PER_LENGTH = 3;

  String source() {
    return TerminalCheck.source(List.of(terminal), program, number);
  }

  DifferentialCase on(Data other) {
    return new DifferentialCase(program, terminal, number, other);
  }

  /** Checks the answers some times over. The inputs are those of {@link #data}. */
  void check(Compiled compiled, Inputs inputs, int times) {
    Trial trial =
        new Trial(compiled, number, inputs, program.evaluate(inputs), new Random(data.seed));
    for (int time = 0; time < times; time++) {
      terminal.check(trial);
    }
  }

  /** Returns a case that still fails, as this one does, and has no simpler form that does. */
  DifferentialCase shrink(Predicate<DifferentialCase> fails) {
    Stream<DifferentialCase> simpler =
        program.simpler().map(other -> new DifferentialCase(other, terminal, number, data));
    Stream<DifferentialCase> shorter =
        Samples.LENGTHS.stream()
            .filter(length -> length < data.length)
            .flatMap(
                length ->
                    LongStream.range(0, SEEDS_PER_LENGTH)
                        .mapToObj(seed -> on(new Data(length, data.lanes, data.seed + seed))));
    return Stream.concat(simpler, shorter)
        .filter(fails)
        .findFirst()
        .map(smaller -> smaller.shrink(fails))
        .orElse(this);
  }

  @Override
  public String toString() {
    return "%s of %s on %s".formatted(terminal, program, data);
  }
}
