package dev.maskfuse.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes the source that {@link CompileBench} compiles: classes of ten different programs. */
final class TypicalPrograms {
  static final int PER_CLASS = 10;

  private static final String CLASS =
      """
      package app;

      import static dev.maskfuse.dsl.Masks.*;

      import dev.maskfuse.dsl.*;
      import dev.maskfuse.runtime.*;

      final class Queries%1$d {
        private static final int LIMIT = %1$d;

        @MaskProgram
        static long window(Plane open, Plane deleted, long lo, long hi) {
          return range(lo, hi).and(open).andNot(deleted).count();
        }

        @MaskProgram
        static long four(Plane a, Plane b, Plane c, Plane d) {
          return where(a).or(b).and(c).andNot(d).count();
        }

        @MaskProgram
        static boolean overlaps(Plane a, Plane b) {
          return where(a).and(b).any();
        }

        @MaskProgram
        static long band(Plane open, IntLane price, int max) {
          return where(open).and(ge(price, LIMIT)).and(lt(price, max)).count();
        }

        @MaskProgram
        static long total(Plane open, Plane deleted, IntLane delay, IntLane distance) {
          return live(open, deleted).and(gt(delay, LIMIT)).sum(distance);
        }

        @MaskProgram
        static int page(Plane open, Plane deleted, long from, long[] out) {
          return live(open, deleted).rowsInto(from, out);
        }

        @MaskProgram
        static Plane kept(Plane a, Plane b, Plane c) {
          return where(a).and(b).or(c).keep();
        }

        @MaskProgram
        static void grouped(Plane open, IntLane price, IntLane region, long[] counts) {
          where(open).and(gt(price, LIMIT)).countBy(region, counts);
        }

        @MaskProgram
        static boolean enough(Plane open, Plane deleted, long k) {
          return live(open, deleted).atLeast(k);
        }

        @MaskProgram
        static long listed(Plane open, IntLane status, long lo, long hi) {
          var wanted = in(status, 1, 3, LIMIT);
          return range(lo, hi).and(open).and(wanted).count();
        }

        private static Mask live(Plane open, Plane deleted) {
          return where(open).andNot(deleted);
        }
      }
      """;

  private TypicalPrograms() {}

  static List<Path> write(Path folder, int classes) throws IOException {
    List<Path> files = new ArrayList<>();
    for (int i = 0; i < classes; i++) {
      files.add(Files.writeString(folder.resolve("Queries" + i + ".java"), CLASS.formatted(i)));
    }
    return files;
  }
}
