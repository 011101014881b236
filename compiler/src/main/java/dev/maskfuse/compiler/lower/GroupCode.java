package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.kernel.Groups;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The terminals {@code countBy} and {@code sumBy}. */
record GroupCode(Terms terms) implements TerminalCode {
  private boolean onlyCounts() {
    return terms.job.terminal() == Terminal.COUNT_BY;
  }

  @Override
  public Signature signature() {
    List<String> roles = onlyCounts() ? List.of("counts") : List.of("sums", "counts");
    List<Value.Local> given = terms.job.arguments();
    List<Value.Local> outputs =
        IntStream.range(0, given.size())
            .mapToObj(i -> terms.of(given.get(i).type(), roles.get(i)))
            .toList();
    return new Signature("Adds the rows of %s to their groups.", new Carry.Nothing(), outputs);
  }

  @Override
  public void take(BatchWords words, Statements code) {
    List<Value.Local> lanes = terms.job.lanes();
    code.run(
        Members.call(
            Groups.class,
            onlyCounts() ? "count" : "sum",
            lanes.get(0),
            lanes.get(0).name(),
            lanes.subList(1, lanes.size()),
            signature().parameters(),
            terms.batch,
            words.all()));
  }

  /** Only a sum of longs can overflow. */
  @Override
  public Optional<Value> result() {
    return terms.job.lanes().stream()
        .filter(lane -> lane.type() == LongLane.class)
        .findAny()
        .map(values -> Members.call(Groups.class, "checkSums", terms.batch, values.name()));
  }

  @Override
  public Value enter(Entry entry) {
    List<Value.Local> outputs = entry.job().arguments();
    entry
        .code()
        .run(
            Members.call(
                Groups.class,
                "clear",
                outputs.stream().map(output -> List.of(output, output.name())).toList()));
    return entry.walk(outputs);
  }
}
