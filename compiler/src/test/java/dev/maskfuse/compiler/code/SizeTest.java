package dev.maskfuse.compiler.code;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.compiler.bytecode.ClassPrinter;
import dev.maskfuse.compiler.code.Value.Local;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** HotSpot never compiles a method that is too long, so an estimate must never be too low. */
class SizeTest {
  private static final Local WORD = new Local(long.class, "word");
  private static final Local INDEX = new Local(int.class, "index");
  private static final Local FLAG = new Local(boolean.class, "flag");
  private static final Local WORDS = new Local(long[].class, "words");
  private static final Local SOURCE = new Local(LongSupplier.class, "source");
  private static final Local STREAM = new Local(LongStream.class, "stream");
  private static final int COPIES = 50;

  private static Named<Consumer<Statements>> of(String name, Consumer<Statements> code) {
    return Named.of(name, code);
  }

  private static Named<Consumer<Statements>> assigning(String name, Value value) {
    return of(name, code -> code.assign(value.type() == boolean.class ? FLAG : WORD, value));
  }

  static Stream<Named<Consumer<Statements>>> constructs() {
    return Stream.of(
        assigning("a variable", WORD),
        assigning("a widening", INDEX),
        assigning("a constant", Value.of(77L)),
        assigning("a complement", WORD.not()),
        assigning(
            "a long sum",
            new Value.Operation(long.class, Operator.PLUS, Collections.nCopies(20, INDEX))),
        assigning("a comparison", WORD.apply(Operator.LESS, INDEX)),
        assigning(
            "a long condition",
            new Value.Operation(boolean.class, Operator.AND_THEN, Collections.nCopies(20, FLAG))),
        assigning("a choice", FLAG.choose(WORD, WORD)),
        assigning("an element", WORDS.at(INDEX)),
        assigning("a static call", Members.call(Long.class, "reverse", WORD)),
        assigning("an interface's call", SOURCE.call("getAsLong")),
        of("a compound assignment", code -> code.assign(WORDS.at(INDEX), Operator.OR, WORD)),
        of("a branch", code -> code.when(FLAG, () -> code.assign(WORD, WORD))),
        of("a loop", code -> code.repeat(FLAG, code::next)),
        of("a counted loop", code -> code.count(INDEX, Value.of(0), Value.of(9), () -> {})),
        of(
            "a throw",
            code ->
                code.when(
                    FLAG,
                    () ->
                        code.add(
                            new Statement.Throw(
                                Members.call(SizeTest.Errors.class, "of", WORD, WORD, WORD))))),
        of(
            "a resource",
            code ->
                code.using(
                    new Local(LongStream.class, "open"),
                    STREAM,
                    () -> IntStream.range(0, 30).forEach(i -> code.assign(WORD, WORD)))));
  }

  public static final class Errors {
    private Errors() {}

    public static RuntimeException of(long a, long b, long c) {
      return new IllegalStateException(a + " " + b + " " + c);
    }
  }

  /** Returns a routine whose variables come after so many slots. */
  private static Routine routine(int slots, List<Statement> body) {
    List<Local> parameters = List.of(WORD, INDEX, FLAG, WORDS, SOURCE, STREAM);
    List<Statement> all = new ArrayList<>(declarations(int.class, slots));
    parameters.forEach(each -> all.add(new Statement.Declare(each, each)));
    all.addAll(body);
    return new Routine("run", "", void.class, parameters, all);
  }

  private static List<Statement> declarations(Class<?> type, int count) {
    return locals(type, count).stream()
        .<Statement>map(local -> new Statement.Declare(local, Value.of(0)))
        .toList();
  }

  private static List<Local> locals(Class<?> type, int count) {
    return IntStream.range(0, count).mapToObj(i -> new Local(type, "spare" + i)).toList();
  }

  /** Copies the class, and asks where the last method's code has got to when it ends. */
  private static int printedBytes(Routine routine) {
    Label end = new Label();
    ClassVisitor copy =
        new ClassVisitor(Opcodes.ASM9, new ClassWriter(0)) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String type, String signature, String[] thrown) {
            return new MethodVisitor(
                api, super.visitMethod(access, name, type, signature, thrown)) {
              @Override
              public void visitMaxs(int stack, int slots) {
                if (name.equals(routine.name())) {
                  visitLabel(end);
                }
              }
            };
          }
        };
    new ClassReader(ClassPrinter.print("Sample", Object.class, List.of(routine))).accept(copy, 0);
    return end.getOffset();
  }

  @ParameterizedTest
  @MethodSource("constructs")
  void anEstimateIsAboveThePrintedSizeAndWithinThreeTimesIt(Consumer<Statements> construct) {
    Statements code = new Statements();
    IntStream.range(0, COPIES).forEach(i -> construct.accept(code));
    for (Size size : Size.values()) {
      int before = size == Size.NARROW ? 20 : 300;
      int printed =
          printedBytes(routine(before, code.list())) - printedBytes(routine(before, List.of()));
      int estimate = size.of(code.list());
      assertTrue(printed <= estimate && estimate <= 3 * printed, estimate + " for " + printed);
    }
  }

  @Test
  void aUsersCodeTakesWhatItClaims() {
    assertEquals(40, Size.WIDE.of(new Value.Foreign(long.class, "f(x)", 40)));
  }

  @Test
  void aRoutineHasAtMost255SlotsOfParameters() {
    assertTrue(Size.fits(taking(int.class, 255), 0));
    assertFalse(Size.fits(taking(int.class, 256), 0));
    assertTrue(Size.fits(taking(long.class, 127), 0));
    assertFalse(Size.fits(taking(long.class, 128), 0));
    assertFalse(Size.fits(taking(double.class, 128), 0));
  }

  private static Routine taking(Class<?> type, int count) {
    return new Routine("run", "", void.class, locals(type, count), List.of());
  }

  @Test
  void variablesPastThoseSlotsTakeLongerToName() {
    for (int count : new int[] {253, 254}) {
      List<Statement> body = new ArrayList<>(declarations(int.class, count));
      body.add(new Statement.Return(Optional.of(WORD)));
      Routine routine = new Routine("run", "", long.class, List.of(WORD), body);
      int bytes = (count == 253 ? Size.NARROW : Size.WIDE).of(body);
      assertTrue(Size.fits(routine, bytes));
      assertFalse(Size.fits(routine, bytes - 1));
    }
  }
}
