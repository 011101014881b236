package dev.maskfuse.arrow;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.testing.Seeds;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.ValueVector;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.function.Executable;

/** Gives each test an allocator, and fails the test if it leaks. */
abstract class WithAllocator {
  final BufferAllocator allocator = new RootAllocator();

  @AfterEach
  void nothingLeaks() {
    allocator.close();
  }

  static int length(Random random) {
    return Seeds.pick(random, List.of(0, 1, 7, 63, 64, 65, 513, random.nextInt(6_000)));
  }

  static List<Object> rows(ValueVector vector) {
    return IntStream.range(0, vector.getValueCount()).mapToObj(vector::getObject).toList();
  }

  static List<Boolean> rows(BoolLane lane) {
    return IntStream.range(0, (int) lane.length())
        .mapToObj(row -> lane.isNull(row) ? null : Boolean.valueOf(lane.get(row)))
        .toList();
  }

  static void refused(String text, Executable call) {
    refused(IllegalArgumentException.class, text, call);
  }

  static void refused(Class<? extends Exception> type, String text, Executable call) {
    String message = assertThrows(type, call).getMessage();
    assertTrue(message.contains(text), message);
  }
}
