package dev.maskfuse.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.testing.Soundness;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;

/**
 * What Jazzer calls, for the {@link Reader} that its first argument names; see {@code .ci/fuzz}.
 */
public final class Fuzz {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** What a read may allocate: class loading and buffers, and then some for each byte. */
  private static final long FIXED_BYTES = 16 << 20;

  private static final long BYTES_PER_BYTE = 500;

  private static Reader target = Reader.PLANE;

  private Fuzz() {}

  /** Writes a folder of valid inputs for each reader, under a folder. */
  public static void main(String[] args) throws IOException {
    for (Reader reader : Reader.values()) {
      Path folder = Files.createDirectories(Path.of(args[0], reader.name()));
      Random random = new Random(1);
      for (int i = 0; i < 40; i++) {
        for (byte[] sample : reader.samples(random)) {
          Files.write(folder.resolve(Integer.toHexString(Arrays.hashCode(sample))), sample);
        }
      }
    }
  }

  /** Chooses the reader, and loads most of its classes before any input has a time limit. */
  public static void fuzzerInitialize(String[] args) throws IOException {
    target = Reader.valueOf(args[0]);
    Random random = new Random(1);
    for (int i = 0; i < 4; i++) {
      for (byte[] sample : target.samples(random)) {
        target.read(sample);
      }
    }
  }

  /** Checks one input. */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    if (input.length > 0) {
      check(target, input);
    }
  }

  /** Returns whether an input holds a value. Fails unless that is sound, or the refusal is. */
  static boolean check(Reader reader, byte[] input) throws IOException {
    Optional<Object> value = read(reader, input);
    // The first read may have loaded classes, which Jazzer instruments on this thread.
    long before = THREADS.getCurrentThreadAllocatedBytes();
    assertEquals(value.isPresent(), read(reader, input).isPresent());
    long bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
    assertTrue(bytes <= FIXED_BYTES + BYTES_PER_BYTE * input.length, "Allocated " + bytes);
    value.ifPresent(read -> assertTrue(Soundness.check(read)));
    return value.isPresent();
  }

  private static Optional<Object> read(Reader reader, byte[] input) throws IOException {
    try {
      return Optional.of(reader.read(input));
    } catch (MalformedDataException refused) {
      return Optional.empty();
    }
  }
}
