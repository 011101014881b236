package dev.maskfuse.bench.harness;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Keeps the figures of each finished subject in a folder, for a run that is interrupted. */
public record Progress(Path folder) {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Runs those subjects of a contest that this kind of machine has not finished. */
  public Figures resume(String contest, List<String> subjects, Measure measure) throws Exception {
    Figures all = new Figures(Machine.current());
    Files.createDirectories(folder);
    for (String subject : subjects) {
      Path file = file(contest, subject, all.machine());
      if (!Files.exists(file)) {
        Files.writeString(file, JSON.writeValueAsString(measure.run(subject)));
      }
      all.addAll(JSON.readValue(file.toFile(), Figures.class));
    }
    return all;
  }

  private Path file(String contest, String subject, Machine machine) {
    String name = String.join(" ", contest, subject, machine.cpu(), machine.jdk());
    return folder.resolve(URLEncoder.encode(name, StandardCharsets.UTF_8) + ".json");
  }

  /** Measures one subject. */
  public interface Measure {
    Figures run(String subject) throws Exception;
  }
}
