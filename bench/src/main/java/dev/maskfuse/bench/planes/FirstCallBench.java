package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.SingleSubject;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.runtime.Plane;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** The first count in a new JVM, with its class loading, on operands that are already built. */
public final class FirstCallBench implements SingleSubject<Terminal> {
  private static final int ROWS = 1_000_000;
  private static final List<Terminal> COUNT = List.of(Terminal.COUNT);

  @Override
  public List<Contestant<String, Terminal>> contestants(String subject) {
    return List.of(
        onPlanes("kernel", p -> FixedShapesKernels.four(p[0], p[1], p[2], p[3])),
        onPlanes("maskfuse", p -> FixedShapes.four(p[0], p[1], p[2], p[3])),
        first(
            "roaring",
            index -> {
              RoaringBitmap[] all = index.heap();
              return work ->
                  (long)
                      RoaringBitmap.andCardinality(
                          RoaringBitmap.or(all[0], all[1]), RoaringBitmap.or(all[2], all[3]));
            }));
  }

  private static Contestant<String, Terminal> onPlanes(String name, ToLongFunction<Plane[]> count) {
    return first(
        name,
        index -> {
          Plane[] planes = index.resident();
          return work -> count.applyAsLong(planes);
        });
  }

  private static Contestant<String, Terminal> first(
      String name, Function<Index, Worker<Terminal>> prepare) {
    Random random = new Random(1);
    Supplier<RoaringBitmap> next =
        () -> RoaringBitmap.bitmapOf(random.ints(ROWS / 100, 0, ROWS).sorted().toArray());
    return Contestant.<String, Terminal>of(
            name,
            COUNT,
            subject -> prepare.apply(new Index(Stream.generate(next).limit(4).toList(), ROWS)))
        .onFirstCall();
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = Table.ofWorks();
    BiConsumer<String, String> add =
        (label, ours) ->
            table.addWork(
                "First count in a new JVM, " + label,
                figures.time(SUBJECT, Terminal.COUNT, ours),
                "RoaringBitmap",
                figures.speedUp(SUBJECT, Terminal.COUNT, ours, "roaring"));
    add.accept("by a kernel", "kernel");
    add.accept("built at run time", "maskfuse");
    return Map.of("other work", table);
  }
}
