package dev.maskfuse.bench;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openjdk.jmh.annotations.Param;

/** Runs each contestant once on each case, to check that they agree. Nothing is timed. */
class ContestTest {
  static Stream<Class<? extends Contest>> contests() throws IOException, ClassNotFoundException {
    List<Class<? extends Contest>> contests = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("src/main/java/dev/maskfuse/bench"))) {
      for (String file : files.map(f -> f.getFileName().toString()).sorted().toList()) {
        if (file.endsWith("Bench.java")) {
          String name = Contest.class.getPackageName() + "." + file.replace(".java", "");
          contests.add(Class.forName(name).asSubclass(Contest.class));
        }
      }
    }
    return contests.stream();
  }

  @ParameterizedTest
  @MethodSource("contests")
  @Tag("slow")
  void contestantsAgree(Class<? extends Contest> type) throws Exception {
    assumeTrue(
        !Suite.indexContests().contains(type.getName()) || Files.isDirectory(RealIndexes.folder()));
    assumeTrue(type != FlightsBench.class || Files.exists(FlightsBench.file()));
    assumeTrue(type != LimitBench.class || NativeLoops.areAvailable());
    List<Field> parameters =
        Stream.of(type.getFields())
            .filter(field -> field.isAnnotationPresent(Param.class))
            .toList();
    setUpEachCase(type, parameters, Map.of());
  }

  private static void setUpEachCase(
      Class<? extends Contest> type, List<Field> parameters, Map<Field, Object> chosen)
      throws Exception {
    if (chosen.size() == parameters.size()) {
      Contest contest = type.getConstructor().newInstance();
      for (Field field : parameters) {
        field.set(contest, chosen.get(field));
      }
      contest.setUp();
      return;
    }
    Field field = parameters.get(chosen.size());
    for (String value : field.getAnnotation(Param.class).value()) {
      Map<Field, Object> more = new HashMap<>(chosen);
      more.put(field, field.getType() == int.class ? (Object) Integer.valueOf(value) : value);
      setUpEachCase(type, parameters, more);
    }
  }

  @Test
  void aDisagreementFailsTheSetUp() {
    Contest rigged =
        new DenseBench() {
          @Override
          Object comparable(Object result) {
            return new Object();
          }
        };
    assertThrows(IllegalStateException.class, rigged::setUp);
  }
}
