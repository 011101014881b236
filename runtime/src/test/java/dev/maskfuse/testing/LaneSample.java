package dev.maskfuse.testing;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;

/** A random boolean lane of any encoding, perhaps sliced, inverted or nullable, with its models. */
public record LaneSample(BoolLane lane, Model values, Model valid) {
  public static LaneSample of(long length, Random random) {
    return of(Seeds.pick(random, List.of(BoolLane.Encoding.values())), length, random);
  }

  public static LaneSample of(BoolLane.Encoding encoding, long length, Random random) {
    boolean sliced = random.nextBoolean() && length < Plane.MAX_LENGTH - 10_000;
    long before = sliced ? Samples.row(5_000, random) : 0;
    long total = before + length + (sliced ? random.nextInt(100) : 0);
    Model all = total == 0 ? Model.of(0) : Model.of(total, 0, total);
    Model values =
        encoding != BoolLane.Encoding.CONSTANT
            ? Samples.model(total, random)
            : random.nextBoolean() ? all : Model.of(total);
    boolean inverted = random.nextBoolean();
    Plane plane = Form.any(inverted ? not(values) : values, random);
    BoolLane lane =
        switch (encoding) {
          case CONSTANT -> BoolLane.constant(plane.count() > 0, total);
          case PACKED -> BoolLane.packed(plane);
          case RUN_END -> RunEndBool.encode(plane);
        };
    Model valid = all;
    if (random.nextBoolean()) {
      valid = Samples.model(total, random);
      lane = lane.withValidity(Form.any(valid, random));
    }
    lane = inverted ? lane.invert() : lane;
    if (sliced) {
      lane = lane.slice(before / 2, total).slice(before - before / 2, before - before / 2 + length);
    }
    return new LaneSample(lane, window(values, before, length), window(valid, before, length));
  }

  private static Model not(Model model) {
    return Model.sample(model.length(), edges(model, 0), row -> !model.contains(row));
  }

  private static Model window(Model model, long start, long length) {
    return Model.sample(length, edges(model, start), row -> model.contains(start + row));
  }

  private static LongStream edges(Model model, long start) {
    return LongStream.concat(
        LongStream.of(0), model.edges().stream().mapToLong(e -> e - start).filter(e -> e > 0));
  }

  public Boolean[] toArray() {
    Boolean[] rows = new Boolean[(int) values.length()];
    Arrays.setAll(rows, row -> valid.contains(row) ? (Boolean) values.contains(row) : null);
    return rows;
  }
}
