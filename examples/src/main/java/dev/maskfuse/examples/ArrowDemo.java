package dev.maskfuse.examples;

import dev.maskfuse.arrow.ArrowBits;
import dev.maskfuse.arrow.ArrowField;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.InvalidArrowFileException;

/** Queries an Arrow IPC file with the columns delay, distance and time, in Arrow's own memory. */
public final class ArrowDemo {
  private ArrowDemo() {}

  /** Takes the file's path. */
  public static void main(String[] args) {
    if (args.length != 1 || !Files.isRegularFile(Path.of(args[0]))) {
      System.err.println("Give the path of one Arrow file of flights, such as flights-200k.arrow.");
      System.exit(2);
    }
    try {
      run(Path.of(args[0]), System.out);
    } catch (IOException | InvalidArrowFileException | IllegalArgumentException e) {
      System.err.println("Cannot use " + args[0] + ": " + e.getMessage());
      System.exit(1);
    }
  }

  static void run(Path file, PrintStream out) throws IOException {
    try (BufferAllocator allocator = new RootAllocator();
        FileChannel channel = FileChannel.open(file);
        ArrowFileReader reader = new ArrowFileReader(channel, allocator);
        BitVector selected = new BitVector("selected", allocator)) {
      VectorSchemaRoot batch = reader.getVectorSchemaRoot();
      while (reader.loadNextBatch()) {
        // Loading a batch frees the one before, so borrow anew each time.
        IntLane delay = ArrowField.of(batch, "delay").ints();
        IntLane distance = ArrowField.of(batch, "distance").ints();
        DoubleLane time = ArrowField.of(batch, "time").doubles();

        Plane late = ArrowQueriesKernels.lateEvenings(delay, time);
        long miles = ArrowQueriesKernels.miles(late, distance);
        ArrowBits.write(late, selected);

        check(batch, selected, miles);
        out.printf(
            "%s of %s flights were late in the evening, and flew %s miles.%n",
            late.count(), late.length(), miles);
      }
    }
    out.println("Arrow's getters give the same rows and miles.");
  }

  private static void check(VectorSchemaRoot batch, BitVector selected, long miles) {
    long expectedMiles = 0;
    for (int row = 0; row < batch.getRowCount(); row++) {
      boolean late =
          batch.getVector("delay").getObject(row) instanceof Number delay
              && delay.intValue() > 15
              && batch.getVector("time").getObject(row) instanceof Number time
              && time.doubleValue() >= 18;
      Agreement.check("A late evening", late, selected.getObject(row));
      if (late && batch.getVector("distance").getObject(row) instanceof Number distance) {
        expectedMiles += distance.longValue();
      }
    }
    Agreement.check("The miles", expectedMiles, miles);
  }
}
