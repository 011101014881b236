package dev.maskfuse.bench.harness;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What one run of a contest measured.
 *
 * @param nanos each fork's mean time for a call, by subject, work and contestant
 * @param allocated each fork's mean bytes for a call, by the same
 * @param facts by subject and name
 */
public record Figures(
    Machine machine,
    Map<String, List<Long>> nanos,
    Map<String, List<Long>> allocated,
    Map<String, Long> facts) {

  Figures(Machine machine) {
    this(machine, new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
  }

  void addFork(String subject, Enum<?> work, String contestant, double time, double bytes) {
    String key = key(subject, work.name(), contestant);
    nanos.computeIfAbsent(key, any -> new ArrayList<>()).add(Math.round(time));
    allocated.computeIfAbsent(key, any -> new ArrayList<>()).add(Math.round(bytes));
  }

  void addFact(String subject, String name, long value) {
    facts.put(key(subject, name), value);
  }

  void addAll(Figures other) {
    nanos.putAll(other.nanos);
    allocated.putAll(other.allocated);
    facts.putAll(other.facts);
  }

  public boolean has(String subject, Enum<?> work, String contestant) {
    return nanos.containsKey(key(subject, work.name(), contestant));
  }

  /** Returns the time of the quickest, by its mean, of those ways to do a work that took part. */
  public Estimate time(String subject, Enum<?> work, String... ways) {
    return Stream.of(ways)
        .map(way -> nanos.get(key(subject, work.name(), way)))
        .filter(Objects::nonNull)
        .map(Estimate::mean)
        .min(Comparator.comparingDouble(Estimate::value))
        .orElseThrow(() -> absent(key(subject, work.name(), String.join(" or ", ways))));
  }

  /** Returns the best peer's time over ours. */
  public Estimate speedUp(String subject, Enum<?> work, String ours, String... peers) {
    return time(subject, work, peers).over(time(subject, work, ours));
  }

  public double allocation(String subject, Enum<?> work, String contestant) {
    return Estimate.mean(get(allocated, key(subject, work.name(), contestant))).value();
  }

  public long fact(String subject, String name) {
    return get(facts, key(subject, name));
  }

  /** Returns every time as it was measured, for a run of only part of a contest. */
  public Table plain() {
    Table table = new Table("Subject / work / contestant", "Time", "Allocated");
    nanos.forEach(
        (key, forks) ->
            table.add(
                key,
                Estimate.mean(forks).asTime(),
                Text.bytes(Estimate.mean(get(allocated, key)).value())));
    return table;
  }

  private static <T> T get(Map<String, T> figures, String key) {
    return Optional.ofNullable(figures.get(key)).orElseThrow(() -> absent(key));
  }

  private static IllegalArgumentException absent(String key) {
    return new IllegalArgumentException("No figure for " + key);
  }

  private static String key(String... parts) {
    return String.join(" / ", parts);
  }
}
