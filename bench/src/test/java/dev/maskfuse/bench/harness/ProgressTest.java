package dev.maskfuse.bench.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressTest {
  @Test
  void anInterruptedContestGoesOnFromItsUnfinishedSubject(@TempDir Path folder) throws Exception {
    List<String> subjects = List.of("dense", "sparse", "in runs", "a/b");
    List<String> finished = new ArrayList<>();
    Progress.Measure measure =
        subject -> {
          Figures figures = new Figures(Machine.current());
          figures.addFork(subject, RiggedBench.Work.FIRST, "ours", subject.length(), 8);
          figures.addFact(subject, "place", finished.size());
          finished.add(subject);
          return figures;
        };
    Progress.Measure interrupted =
        subject -> {
          if (finished.size() == 2) {
            throw new InterruptedException();
          }
          return measure.run(subject);
        };

    assertThrows(
        InterruptedException.class,
        () -> new Progress(folder).resume("Rigged", subjects, interrupted));
    Figures all = new Progress(folder).resume("Rigged", subjects, measure);

    assertEquals(subjects, finished);
    for (String subject : finished) {
      assertEquals(finished.indexOf(subject), all.fact(subject, "place"));
      assertEquals(subject.length(), all.time(subject, RiggedBench.Work.FIRST, "ours").value());
      assertEquals(8, all.allocation(subject, RiggedBench.Work.FIRST, "ours"));
    }
  }
}
