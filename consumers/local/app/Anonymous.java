package app;

import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;
import java.util.function.ToLongFunction;

/** The only program of a compilation, where no round of processing shows it. */
final class Anonymous {
  final ToLongFunction<Plane> count =
      new ToLongFunction<>() {
        @MaskProgram
        @Override
        public long applyAsLong(Plane open) {
          return where(open).count();
        }
      };
}
