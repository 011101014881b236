package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.where;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.testing.Buffers;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each width of number in a buffer widens as Java's own conversion does. */
class BufferLaneTest {
  private static final int ROWS = 5_003;

  private record Width(
      int bytes, Function<ByteBuffer, ValueLane> wrap, ToDoubleFunction<ByteBuffer> next) {}

  private static final List<Width> WIDTHS =
      List.of(
          new Width(1, IntLane::wrapBytes, ByteBuffer::get),
          new Width(1, IntLane::wrapUnsignedBytes, bytes -> bytes.get() & 0xFF),
          new Width(2, IntLane::wrapShorts, ByteBuffer::getShort),
          new Width(2, IntLane::wrapUnsignedShorts, bytes -> bytes.getShort() & 0xFFFF),
          new Width(4, IntLane::wrap, ByteBuffer::getInt),
          new Width(
              4, LongLane::wrapUnsignedInts, bytes -> (double) (bytes.getInt() & 0xFFFF_FFFFL)),
          new Width(4, DoubleLane::wrapFloats, ByteBuffer::getFloat),
          new Width(8, DoubleLane::wrap, ByteBuffer::getDouble));

  @Test
  void everyWidthComparesAndAggregates() {
    Modes.forEach(50, random -> WIDTHS.forEach(width -> check(width, random)));
  }

  private static void check(Width width, Random random) {
    byte[] memory = new byte[3 + width.bytes * ROWS];
    ByteBuffer buffer = ByteBuffer.wrap(memory).position(3);
    ValueLane lane = width.wrap.apply(buffer);
    assertEquals(List.of(3, ByteOrder.BIG_ENDIAN), List.of(buffer.position(), buffer.order()));
    // The lane must see what is written after it was made.
    random.nextBytes(memory);
    buffer.order(ByteOrder.LITTLE_ENDIAN);
    double[] values =
        DoubleStream.generate(() -> width.next.applyAsDouble(buffer)).limit(ROWS).toArray();
    Model model = Samples.model(ROWS, random);
    double[] passing =
        IntStream.range(0, ROWS)
            .filter(model::contains)
            .mapToDouble(row -> values[row])
            .filter(value -> value > 9)
            .toArray();
    Mask mask =
        where(Form.any(model, random))
            .and(lane instanceof DoubleLane doubles ? gt(doubles, 9) : gt((IntegerLane) lane, 9));
    assertEquals(passing.length, mask.count());
    if (lane instanceof DoubleLane doubles) {
      assertEquals(DoubleStream.of(passing).max(), mask.max(doubles));
      assertEquals(values[77], doubles.get(77));
    } else {
      long sum = lane instanceof IntLane ints ? mask.sum(ints) : mask.sum((LongLane) lane);
      assertEquals(DoubleStream.of(passing).mapToLong(value -> (long) value).sum(), sum);
      assertEquals(
          (long) values[77],
          lane instanceof IntLane ints ? ints.get(77) : ((LongLane) lane).get(77));
    }
  }

  @Test
  void aPartOfAValueIsRefused() {
    assertEquals(
        "7 bytes are not a whole number of 4-byte values",
        assertThrows(IllegalArgumentException.class, () -> IntLane.wrap(ByteBuffer.allocate(7)))
            .getMessage());
  }

  @Test
  void threadsShareALane() {
    IntLane values = IntLane.wrap(new Random(1).ints(300_000).toArray());
    IntLane buffer = (IntLane) Buffers.copyOf(values);
    Mask positive = gt(buffer, 0);
    assertEquals(
        Set.of(gt(values, 0).sum(values)),
        IntStream.range(0, 64)
            .parallel()
            .mapToObj(i -> positive.sum(buffer))
            .collect(Collectors.toSet()));
  }

  @Test
  void aLanePrintsItsTypeAndLength() {
    assertEquals(
        "[IntLane[2 rows], LongLane[3 rows], DoubleLane[3 rows]]",
        List.of(
                IntLane.wrap(new int[2]),
                LongLane.wrap(new long[3]),
                DoubleLane.wrap(new double[3]))
            .toString());
  }
}
