package dev.maskfuse.bench.harness;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** The results file: the latest figures of each contest on each JDK, and the machine of each. */
public final class Results {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(SerializationFeature.INDENT_OUTPUT);

  private final Map<String, Map<Integer, Figures>> contests;

  private Results(Map<String, Map<Integer, Figures>> contests) {
    this.contests = contests;
  }

  public static Results read(Path file) throws IOException {
    return new Results(JSON.readValue(file.toFile(), new TypeReference<>() {}));
  }

  public void write(Path file) throws IOException {
    Files.writeString(file, JSON.writeValueAsString(contests) + "\n");
  }

  public void put(Contest<?, ?> contest, Figures figures) {
    contests
        .computeIfAbsent(contest.name(), name -> new TreeMap<>())
        .put(figures.machine().jdkFeature(), figures);
  }

  /** Returns a contest's figures, by the feature release of their JDK. */
  public Map<Integer, Figures> of(Contest<?, ?> contest) {
    return contests.getOrDefault(contest.name(), new TreeMap<>());
  }
}
