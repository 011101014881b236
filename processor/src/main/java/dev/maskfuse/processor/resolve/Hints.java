package dev.maskfuse.processor.resolve;

import dev.maskfuse.dsl.Aggregate;
import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.Masks;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.model.KernelClass;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import dev.maskfuse.runtime.StringLane;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Finds the fix for a name or a call that is not resolved. A conversion is tried before it is
 * offered.
 */
public final class Hints {
  public static final String NAME = "Correct the name";
  public static final String NAME_OR_IMPORT = "Correct the name or its import";

  private static final String WHERE = "Make a mask first, as in where(plane)";

  private record Conversion(Predicate<TypeMirror> from, Class<?> to, String hint) {}

  private final Typing typing;

  public Hints(Typing typing) {
    this.typing = typing;
  }

  /** Returns the fix for a simple name that a method of some class uses. */
  public static String forName(String name, ExecutableElement user) {
    return name.equals(KernelClass.nameFor(Enclosing.type(user)))
        ? "A class's own kernels do not exist yet, so call the method itself"
        : NAME_OR_IMPORT;
  }

  /**
   * Returns the fix for a call.
   *
   * @param simple whether nothing comes before the method's name
   * @param candidates the methods of that name that the program can see
   */
  public String forCall(
      String name,
      boolean simple,
      Optional<TypeMirror> receiver,
      List<Names.Member<ExecutableElement>> candidates,
      List<TypeMirror> arguments) {
    if (new Overloads(typing, receiver, arguments).anyApplies(candidates)) {
      return "Several fit equally well, so cast an argument to choose one";
    }
    if (receiver.filter(this::isOperand).isPresent() && fits(Mask.class, name, arguments)) {
      return WHERE;
    }
    for (Class<?> factories : List.of(Masks.class, Aggregate.class)) {
      if (simple && fits(factories, name, arguments)) {
        return candidates.isEmpty()
            ? "Import it statically from " + factories.getName()
            : "Another method hides that of %1$s, so write %1$s.%2$s"
                .formatted(factories.getSimpleName(), name);
      }
    }
    if (candidates.isEmpty()) {
      return simple ? NAME_OR_IMPORT : NAME;
    }
    if (name.equals("in")
        && arguments.stream().anyMatch(type -> typing.is(type, Collection.class))) {
      return "List the values, or pass them as an array";
    }
    for (Conversion conversion : conversions()) {
      List<TypeMirror> converted =
          arguments.stream()
              .map(type -> conversion.from.test(type) ? typing.of(conversion.to) : type)
              .toList();
      if (new Overloads(typing, receiver, converted).anyApplies(candidates)) {
        return conversion.hint;
      }
    }
    return candidates.stream()
        .map(candidate -> Typing.simpleName(candidate.element()))
        .distinct()
        .sorted()
        .collect(Collectors.joining(" or ", "Pass the arguments of ", ""));
  }

  private List<Conversion> conversions() {
    return List.of(
        lane(TypeKind.INT, IntLane.class),
        lane(TypeKind.LONG, LongLane.class),
        lane(TypeKind.DOUBLE, DoubleLane.class),
        new Conversion(
            type -> typing.isSame(type, typing.arrayOf(typing.of(String.class))),
            StringLane.class,
            "Take a lane, which the caller makes once with StringLane.of"),
        new Conversion(
            type -> isArrayOf(TypeKind.LONG, type),
            Plane.class,
            "Make a plane of the words, with Plane.wrap(words, length)"),
        new Conversion(
            this::isBitmap,
            Plane.class,
            "Take a plane, which the caller makes once with Plane.of(bitmap, length)"),
        new Conversion(this::isOperand, Mask.class, WHERE));
  }

  private Conversion lane(TypeKind element, Class<?> lane) {
    return new Conversion(
        type -> isArrayOf(element, type),
        lane,
        "Make a lane of the array, with " + lane.getSimpleName() + ".wrap");
  }

  private boolean isArrayOf(TypeKind element, TypeMirror type) {
    return typing.isSame(type, typing.arrayOf(typing.of(element)));
  }

  private boolean isBitmap(TypeMirror type) {
    return typing.is(type, BitSet.class)
        || typing.classes.named("org.roaringbitmap.ImmutableBitmapDataProvider").stream()
            .anyMatch(
                bitmap ->
                    type.getKind() == TypeKind.DECLARED
                        && typing.isAssignable(type, bitmap.asType()));
  }

  private boolean isOperand(TypeMirror type) {
    return typing.is(type, Rows.class) && !typing.is(type, Mask.class);
  }

  private boolean fits(Class<?> owner, String name, List<TypeMirror> arguments) {
    TypeElement type = typing.classes.named(owner.getName()).orElseThrow();
    return new Overloads(typing, Optional.empty(), arguments)
        .anyApplies(
            typing.classes.methods(type, name).stream()
                .filter(method -> method.element().getModifiers().contains(Modifier.PUBLIC))
                .toList());
  }
}
