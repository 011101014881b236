package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import java.io.PrintStream;
import java.nio.ByteBuffer;

/** Keeps a day of two on-off sensors, a row for each second, as runs. */
public final class SensorDemo {
  private static final long HOUR = 3_600;
  private static final long DAY = 24 * HOUR;

  private SensorDemo() {}

  @MaskProgram
  static long heatedAndShut(BoolLane heating, BoolLane doorOpen) {
    return where(heating).andNot(doorOpen).count();
  }

  /** Takes no arguments. */
  public static void main(String[] args) {
    run(System.out);
  }

  static void run(PrintStream out) {
    BoolLane heating =
        RunEndBool.of(new long[] {6 * HOUR, 9 * HOUR, 17 * HOUR, 22 * HOUR, DAY}, false);
    Plane opened = Plane.builder(DAY).addRun(8 * HOUR, 8 * HOUR + 360).build();
    Plane reporting = Plane.builder(DAY).addRun(0, 18 * HOUR).addRun(19 * HOUR, DAY).build();
    BoolLane doorOpen = BoolLane.compress(opened).withValidity(reporting);

    out.printf("Heated: %s s%n", heating.trueCount());
    out.printf("Door unknown: %s s%n", doorOpen.nullCount());
    out.printf(
        "Heated with the door shut: %s s%n", SensorDemoKernels.heatedAndShut(heating, doorOpen));

    byte[] stored = MaskfuseFormat.write(doorOpen);
    BoolLane back = MaskfuseFormat.readBoolLane(ByteBuffer.wrap(stored));
    out.printf(
        "Stored %s rows in %s bytes. Read back equal: %s%n",
        DAY, stored.length, back.equals(doorOpen));
  }
}
