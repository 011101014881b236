package dev.maskfuse.runtime.internal.totals;

import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.sieve.CriterionTree;
import dev.maskfuse.runtime.internal.sieve.LaneMemory;
import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One pass that groups and totals the rows of some batches. Aggregates share the counts, the sums
 * and the readings that they have in common.
 */
public final class Aggregation {
  /**
   * One aggregate.
   *
   * @param lane what it reads, or null if it counts rows
   * @param filter what its rows must pass, if anything
   */
  public record Request(Statistic statistic, @Nullable Lane lane, @Nullable CriterionTree filter) {}

  private record FeedKey(Tally.Kind kind, Subset rows, @Nullable Values values) {}

  private final long length;
  private final boolean grouped;
  private final Subset selected = new Subset().totalled();
  private final Readings readings = new Readings();
  private final Grouper grouper;
  private final Map<FeedKey, Feed> feedsByKey = new LinkedHashMap<>();
  private final List<Feed> feeds;
  private final List<DistinctPairs> distinct = new ArrayList<>();

  /** Each makes an aggregate's measure, given the number of groups. */
  private final List<IntFunction<Measure>> measures = new ArrayList<>();

  /** Takes keys and aggregates whose lanes have one length. */
  public Aggregation(long length, List<Lane> keys, List<Request> requests) {
    this.length = length;
    grouped = !keys.isEmpty();
    grouper = new Grouper(keys, selected, readings);
    requests.forEach(request -> measures.add(plan(request)));
    feeds = List.copyOf(feedsByKey.values());
    if (grouped) {
      feeds.forEach(feed -> feed.prepareChunks(readings));
    }
  }

  private IntFunction<Measure> plan(Request request) {
    Lane lane = request.lane;
    Statistic statistic = request.statistic;
    Subset filtered = request.filter == null ? selected : selected.passing(request.filter);
    if (lane != null && statistic == Statistic.COUNT_DISTINCT) {
      DistinctPairs pairs = new DistinctPairs(new KeyReader(lane, filtered, readings));
      distinct.add(pairs);
      return groups -> pairs.measure();
    }
    Subset rows = lane == null ? filtered : filtered.known(lane);
    Tally counts = tally(Statistic.COUNT, Type.INTEGER, rows, null);
    if (lane == null || statistic == Statistic.COUNT) {
      return groups -> new Measure.Count(counts.withoutSpareGroup(groups));
    }
    Type type = Type.of(lane);
    Tally totals = tally(statistic, type, rows, Column.of(lane).values);
    return groups ->
        new Measure.Numeric(
            statistic, type, counts.withoutSpareGroup(groups), totals.withoutSpareGroup(groups));
  }

  private Tally tally(Statistic statistic, Type type, Subset rows, @Nullable Values values) {
    return feedsByKey.computeIfAbsent(
            new FeedKey(new Tally.Kind(statistic, type), rows, values),
            key -> new Feed(key.kind, rows, values))
        .tally;
  }

  /**
   * Takes a batch's rows, which lie within the bounds. Batches come in order, and in one memory.
   */
  public void add(long[] words, LaneMemory memory) {
    if (memory.count(words) == 0) {
      return;
    }
    Workspace space = memory.space;
    selected.takeBatch(words, length, memory);
    if (!grouped) {
      feeds.forEach(feed -> feed.addBatch(space));
      if (distinct.isEmpty()) {
        return;
      }
    }
    for (Stretch stretch = space.stretch.over(-1L); stretch.next(); ) {
      for (Picks picks = space.picks.start(); picks.nextLoosely(words, length); ) {
        addChunk(picks, space);
      }
    }
  }

  private void addChunk(Picks picks, Workspace space) {
    selected.takeChunk(picks);
    readings.read(picks, space);
    grouper.group(picks, space.overflows);
    if (grouped) {
      selected.share(selected.groups, picks.size);
      Feed.addChunk(feeds, picks, space.overflows, grouper.index.capacity());
    }
    for (DistinctPairs pairs : distinct) {
      pairs.add(picks, space.overflows, selected.groups);
    }
    space.overflows.clear();
  }

  /** Returns the totals, whose sums are not yet {@linkplain Table#checked checked}. */
  public Table finish() {
    Tuples groups = grouper.tuples();
    Table unsorted =
        new Table(groups, measures.stream().map(measure -> measure.apply(groups.size())).toList());
    return Table.merge(List.of(unsorted));
  }
}
