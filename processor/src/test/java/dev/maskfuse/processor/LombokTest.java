package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each feature of Lombok gets a right kernel or a tagged report, whichever processor is first. */
class LombokTest {
  private static final Path LOMBOK = Project.locationOf(lombok.Getter.class);
  private static final String IMPORTS = "import lombok.*; import lombok.experimental.*;\n";

  private static final String BEANS =
      """
      final class Beans {
        @Data @NoArgsConstructor @AllArgsConstructor static class Mutable { private int end; }
        @Value @With @Builder static class Frozen { int end; @Singular java.util.List<String> tags; }
        @Getter @Setter @Accessors(fluent = true) static class Fluent { private int end; }
        @Getter @lombok.experimental.SuperBuilder static class Base { private final int end; }
        @RequiredArgsConstructor(staticName = "of") @ToString @EqualsAndHashCode @FieldNameConstants
        static class Named { final int sevenly; }
        static class Lazy { @Getter(lazy = true) private final int end = Integer.parseInt("7"); }
        static class Forwarding { @lombok.experimental.Delegate private final Frozen frozen = Frozen.builder().end(7).build(); }
        @Value static class Opened { @PackagePrivate @NonFinal int end; }
        @Setter static class Tolerant { int end; @Tolerate void setEnd(String text) { end = text.length(); } }
        @StandardException @SuppressWarnings("serial") static class Empty extends RuntimeException {}

        static Mask first(long n, Plane a) { return range(0, n).and(a); }
        @MaskProgram static long data(Plane a) { Mutable m = new Mutable(); m.setEnd(3); return first(m.getEnd() + new Mutable(4).getEnd(), a).count(); }
        @MaskProgram static long builder(Plane a) { return first(Frozen.builder().end(1).tag("x").build().withEnd(7).getEnd(), a).count(); }
        @MaskProgram static long accessors(Plane a) { return first(new Fluent().end(7).end(), a).count(); }
        @MaskProgram static long superBuilder(Plane a) { return first(Base.builder().end(7).build().getEnd(), a).count(); }
        @MaskProgram static long names(Plane a) { return first(Named.of(1).equals(Named.of(1)) ? Named.Fields.sevenly.length() : 0, a).count(); }
        @MaskProgram static long lazy(Plane a) { return first(new Lazy().getEnd(), a).count(); }
        @MaskProgram static long delegate(Plane a) { return first(new Forwarding().getEnd(), a).count(); }
        @MaskProgram static long opened(Plane a) { return first(new Opened(7).end, a).count(); }
        @MaskProgram static long tolerate(Plane a) { Tolerant t = new Tolerant(); t.setEnd(1); t.setEnd("sevenly"); return first(t.end, a).count(); }
        @MaskProgram static long exception(Plane a) { if (!where(a).any()) throw new Empty("none"); return first(7, a).count(); }
      }
      """;

  private static final String UTILITY =
      """
      @UtilityClass class Utility {
        final int END = 7;
        int start = 0;
        Mask first(Plane a) { return range(start, END).and(a); }
        long end() { return END; }
        @MaskProgram long members(Plane a) { return first(a).count(); }
        @MaskProgram long bare(Plane a) { return range(0, 7).and(a).count(); }
      }
      """;

  private static final String BODIES =
      """
      @ExtensionMethod(java.util.Arrays.class) final class Bodies {
        @MaskProgram static long inferred(Plane a) { val end = 7; val first = range(0, end); val plane = a; return first.and(plane).count(); }
        @MaskProgram static long utility(Plane a) { return range(Utility.start, Utility.end()).and(a).count(); }
        @SneakyThrows @MaskProgram static long sneaky(@NonNull Plane a) { return range(0, 7).and(a).count(); }
        @MaskProgram static long unextended(Plane a) { return range(0, "sevenly".length()).and(a).count(); }
        private static Mask first(@NonNull String inner) { return range(0, 7); }
        @MaskProgram static long checked(@NonNull String outer, String other) { return first(other).count(); }
        @MaskProgram static long cleanup(Plane a) {
          @Cleanup java.io.StringReader in = new java.io.StringReader(""); // WARNING MaskLombok
          return range(0, 7).and(a).count();
        }
        static long caller(Plane a) { val n = UtilityKernels.bare(a); return n; }
        static java.util.List<String> failures() {
          return java.util.List.of(
              failure(() -> checked(null, "")), failure(() -> BodiesKernels.checked(null, "")),
              failure(() -> checked("", null)), failure(() -> BodiesKernels.checked("", null)));
        }
        static String failure(Runnable call) {
          try { call.run(); return "none"; } catch (RuntimeException e) { return e.toString(); }
        }
      }
      """;

  private static final String REFUSED =
      """
      import lombok.Locked.Write;
      @lombok.extern.java.Log @ExtensionMethod(Refused.Extensions.class) final class Refused {
        public static class Extensions { public static long twice(Plane a) { return 2; } public static long length(Plane a) { return 7; } }
        @Getter(AccessLevel.PRIVATE) static Plane open;
        @Synchronized @MaskProgram static long sync(Plane a) { return where(a).count(); } // ERROR MaskSynchronized
        static class Guarded {
          @Locked.Read @MaskProgram long read(Plane a) { return where(a).count(); } // ERROR MaskSynchronized
          @Write @MaskProgram long imported(Plane a) { return where(a).count(); } // ERROR MaskSynchronized
        }
        @MaskProgram static long logs(Plane a) { log.info(""); return where(a).count(); } // ERROR MaskPrivate
        @MaskProgram static long getter() { return where(getOpen()).count(); } // ERROR MaskPrivate
        @MaskProgram static long added(Plane a) { return range(0, a.twice()).count(); } // ERROR MaskLombok
        @MaskProgram static long replaced(Plane a) { return range(0, a.length()).count(); } // ERROR MaskLombok
        @SneakyThrows @MaskProgram static long call(Plane a) { Thread.sleep(1L); return where(a).count(); } // ERROR MaskLombok
        @SneakyThrows @MaskProgram static long thrown(Plane a) { where(a).count(); throw new Exception(); } // ERROR MaskLombok
        static <E extends Exception> void raise(E e) throws E { throw e; }
        @SneakyThrows @MaskProgram static long inferred(Plane a, Exception e) { raise(e); return where(a).count(); } // ERROR MaskLombok
        @SneakyThrows @MaskProgram static <E extends Exception> long variable(Plane a, E e) { where(a).count(); throw e; } // ERROR MaskLombok
        @MaskProgram static long helper(Plane a) {
          @Helper class Local { long end() { return 7; } } // ERROR MaskStatement
          return range(0, end()).count();
        }
        @Value static class Frozen {
          Plane plane;
          @MaskProgram long field() { return where(plane).count(); } // ERROR MaskPrivate
        }
        @FieldDefaults(level = AccessLevel.PRIVATE) static class Defaults {
          Plane plane;
          @MaskProgram long field() { return where(plane).count(); } // ERROR MaskPrivate
        }
        static class Copied { // WARNING MaskNoBody
          @Getter(onMethod_ = @MaskProgram) long rows;
          @MaskProgram long written() { return range(0, rows).count(); }
        }
      }
      """;

  @TempDir Path directory;

  private Project project(boolean lombokFirst) throws IOException {
    return lombokFirst
        ? new Project(directory, LOMBOK, Project.PROCESSOR)
        : new Project(directory, Project.PROCESSOR, LOMBOK);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void kernelsAgreeWithDirectCalls(boolean lombokFirst) throws Exception {
    Project project =
        project(lombokFirst)
            .source("Beans", IMPORTS + BEANS)
            .source("Utility", IMPORTS + UTILITY)
            .source("Bodies", IMPORTS + BODIES)
            .compileAsMarked();
    project.assertSeven("test.Beans", "data", "builder", "accessors", "superBuilder", "names");
    project.assertSeven("test.Beans", "lazy", "delegate", "opened", "tolerate", "exception");
    project.assertSeven("test.Utility", "members", "bare");
    project.assertSeven("test.Bodies", "inferred", "utility", "sneaky", "unextended", "cleanup");
    assertNullChecks(project, NullPointerException.class);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void whatAKernelCannotDoIsRefused(boolean lombokFirst) throws IOException {
    project(lombokFirst).source("Refused", IMPORTS + REFUSED).compileAsMarked();
  }

  @ParameterizedTest
  @ValueSource(strings = {"IllegalArgumentException", "JDK"})
  void theConfigurationChoosesTheNullCheck(String form) throws Exception {
    Project project =
        project(true)
            .file("lombok.config", "lombok.nonNull.exceptionType = " + form)
            .source("Utility", IMPORTS + UTILITY)
            .source("Bodies", IMPORTS + BODIES)
            .compileAsMarked();
    assertNullChecks(
        project, form.equals("JDK") ? NullPointerException.class : IllegalArgumentException.class);
  }

  /** A large program keeps its state in fields, which the setting would make final. */
  @Test
  void theConfigurationMayMakeEveryFieldFinal() throws Exception {
    String terms =
        IntStream.range(0, 90)
            .mapToObj(i -> ".%s(p[%d])".formatted(i % 3 == 0 ? "and" : "or", i % 2))
            .collect(Collectors.joining());
    project(true)
        .file("lombok.config", "lombok.fieldDefaults.defaultFinal = true")
        .source(
            "Q",
            """
            final class Q {
              @MaskProgram static long large(Plane a) {
                Plane[] p = {a, a};
                var m = where(a)%s.and(range(0, 7));
                return m.count() + m.keep().count() - m.count();
              }
            }
            """
                .formatted(terms))
        .compileAsMarked()
        .assertSeven("test.Q", "large");
  }

  /** No annotation but ours would bring Lombok into this compilation. */
  @Test
  void lombokRunsAfterUsForValAlone() throws Exception {
    project(false)
        .source(
            "Q",
            "final class Q { @MaskProgram static long f(Plane a) {"
                + " lombok.val m = range(0, 7); return m.and(a).count(); } }")
        .compileAsMarked("-Xlint:-processing")
        .assertSeven("test.Q", "f");
  }

  @Test
  void anIdleLombokCausesNoWarning() throws Exception {
    project(false)
        .source(
            "Q",
            "final class Q { @MaskProgram static long f(Plane a) { return range(0, 7).count(); } }")
        .compileAsMarked("-Werror")
        .assertSeven("test.Q", "f");
  }

  private static void assertNullChecks(Project project, Class<?> type) throws Exception {
    String outer = type.getName() + ": outer is marked non-null but is null";
    String inner = outer.replace("outer", "inner");
    assertEquals(List.of(outer, outer, inner, inner), project.call("test.Bodies", "failures"));
  }
}
