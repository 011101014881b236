package dev.maskfuse.bench.planes;

import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import dev.maskfuse.runtime.RunEndBool;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Counts of four recurring shapes, on each storage alone and with the five taking turns. */
public final class MixBench implements IndexContest<Workload, Terminal> {
  private static final String MIXED = "maskfuseMixed";

  private enum Storage {
    RESIDENT("Resident"),
    WRAPPED("Heap bitmaps"),
    MAPPED("Mapped bytes"),
    FLAT("Flat words"),
    RUN_END("Run-end lanes");

    final String label;

    Storage(String label) {
      this.label = label;
    }

    String contestant() {
      return "maskfuse_" + name();
    }

    Rows[] open(Index index) throws IOException {
      return switch (this) {
        case RESIDENT -> index.resident();
        case WRAPPED -> index.wrapped();
        case MAPPED -> index.wrapped(index.mapped());
        case FLAT -> Stream.of(index.resident()).map(MixBench::flat).toArray(Rows[]::new);
        case RUN_END -> Stream.of(index.resident()).map(RunEndBool::encode).toArray(Rows[]::new);
      };
    }
  }

  private static Plane flat(Plane plane) {
    long[] words = new long[(int) ((plane.length() + 63) / 64)];
    where(plane).keepInto(words);
    return Plane.wrap(words, plane.length());
  }

  /** Returns a dense index and a sparse one that both fit the heap as flat words. */
  @Override
  public List<String> subjects() {
    return List.of("census-income", "wikileaks-noquotes");
  }

  @Override
  public Workload load(String subject) throws IOException {
    Index index = Index.read(subject);
    FilterDraw draw = new FilterDraw(index, 4);
    return new Workload(
        index, FixedShapes.SHAPES.stream().flatMap(shape -> draw.of(shape, 16).stream()).toList());
  }

  @Override
  public List<Contestant<Workload, Terminal>> contestants(Workload workload) {
    List<Contestant<Workload, Terminal>> all = new ArrayList<>();
    for (Storage storage : Storage.values()) {
      all.add(counts(storage.contestant(), List.of(storage)));
    }
    all.add(counts(MIXED, List.of(Storage.values())));
    return all;
  }

  private static Contestant<Workload, Terminal> counts(String name, List<Storage> storages) {
    return Contestant.of(
        name,
        List.of(Terminal.COUNT),
        data -> {
          List<Rows[]> forms = new ArrayList<>();
          for (Storage storage : storages) {
            forms.add(storage.open(data.index()));
          }
          Rows[] rows = new Rows[data.index().bitmaps().size()];
          Arrays.setAll(rows, i -> forms.get(i % forms.size())[i]);
          return new MaskEngine(rows).askedAll(data.filters());
        });
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    List<String> heads = new ArrayList<>(List.of("Time for a count"));
    Stream.of(Storage.values()).forEach(storage -> heads.add(storage.label));
    heads.add("All five, mixed");
    Table table = new Table(heads.toArray(String[]::new));
    for (String index : subjects()) {
      List<String> cells = new ArrayList<>(List.of(index));
      Stream.concat(Stream.of(Storage.values()).map(Storage::contestant), Stream.of(MIXED))
          .forEach(name -> cells.add(figures.time(index, Terminal.COUNT, name).per(64).asTime()));
      table.add(cells);
    }
    return Map.of("storages", table);
  }
}
