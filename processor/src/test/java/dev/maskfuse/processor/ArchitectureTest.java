package dev.maskfuse.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the arrows between packages. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(
              location -> !location.contains("/testing/") && !location.contains("/shaded/"))
          .importPackages("dev.maskfuse");

  /** Each package, and those of ours that it may import. */
  private static final String ARROWS =
      """
      runtime.internal.bytes   :
      runtime.internal.bits    :
      runtime.internal.tree    : bits
      runtime.internal.batch   : bits tree
      runtime.internal.roaring : bits bytes tree
      runtime.internal.flat    : bits tree
      runtime.internal.combine : bits tree
      runtime.internal.values  : bits tree batch
      runtime.internal.lane    : bits tree values
      runtime.internal.sieve   : bits tree batch values lane
      runtime.internal.totals  : bits tree batch values lane sieve
      runtime.internal.bool    : bits tree
      runtime.internal.adapter : bits combine bool values lane
      runtime.internal         : bits bytes tree roaring flat
      runtime.internal.serial  : bits bytes bool runtime address format
      runtime.kernel           : bits tree batch combine values lane sieve totals bool runtime
      runtime                  : bits bytes tree roaring values lane totals bool internal
      runtime.address          : bits tree roaring internal runtime
      runtime.format           : bits bytes tree roaring values lane totals bool internal runtime address
      runtime.parallel         : bits tree combine totals runtime address kernel
      compiler.ir              :
      compiler.code            :
      compiler.rule            : ir
      compiler.plan            : ir rule
      compiler.lower           : ir plan code runtime kernel
      compiler.source          : code
      compiler.bytecode        : code asm
      dsl.term                 : ir runtime kernel
      dsl.interpret            : ir plan runtime kernel combine
      dsl.cache                : ir plan code lower source bytecode term interpret runtime kernel combine
      dsl                      : ir term cache runtime kernel
      processor.model          : ir plan lower runtime
      processor.resolve        : ir model dsl runtime
      processor.host           : model resolve dsl
      processor.parse          : ir plan model resolve host dsl runtime kernel
      processor.source         : ir plan code lower source model runtime kernel
      processor                : ir model resolve host parse source dsl
      arrow                    : runtime kernel address format adapter
      """;

  /** The public types that the runtime's internals implement or throw, and their arithmetic. */
  private static final Pattern CONTRACT =
      Pattern.compile(
          "dev.maskfuse.runtime.(Plane|\\w*Lane|RunConsumer|MinMax|Totals|format.MalformedDataException"
              + "|kernel.(Blocks?|Region|Marks|Ranges|Checks|Operand|Expression|Clause|\\w+Output))(\\$.*)?");

  /** Streams name these classes, so what is serialized must name them too. */
  private static final Pattern SERIAL =
      Pattern.compile("dev.maskfuse.runtime.internal.(serial.*|ResidentPlane)");

  @Test
  void packagesImportOnlyDownwards() {
    Map<String, List<String>> arrows = new HashMap<>();
    ARROWS
        .lines()
        .map(line -> line.split(":", -1))
        .forEach(
            sides ->
                arrows.put(
                    "dev.maskfuse." + sides[0].strip(), List.of(sides[1].strip().split(" "))));
    Set<String> upwards = new TreeSet<>();
    for (JavaClass from : PRODUCT) {
      List<String> allowed = arrows.get(from.getPackageName());
      assertNotNull(allowed, from + " is in no layer");
      for (Dependency dependency : from.getDirectDependenciesFromSelf()) {
        JavaClass to = dependency.getTargetClass().getBaseComponentType();
        String home = to.getPackageName();
        if (home.startsWith("dev.maskfuse")
            && !home.equals(from.getPackageName())
            && !allowed.contains(home.substring(home.lastIndexOf('.') + 1))
            && !isException(from, to)) {
          upwards.add(from.getName() + " -> " + to.getName());
        }
      }
    }
    assertEquals("", String.join("\n", upwards));
  }

  private static boolean isException(JavaClass from, JavaClass to) {
    return from.getPackageName().startsWith("dev.maskfuse.runtime")
        && (CONTRACT.matcher(to.getName()).matches()
            || SERIAL.matcher(to.getName()).matches()
            || (from.getSimpleName().equals("AbstractPlane")
                && to.getSimpleName().equals("RoaringWriter"))
            || (from.getName().contains(".address.Kryo")
                && to.getSimpleName().equals("MaskfuseFormat")));
  }

  @ParameterizedTest
  @CsvSource({
    "com.sun.source.., ..processor..",
    "com.squareup.javapoet.., ..processor.source",
    "org.objectweb.asm.., ..compiler.bytecode",
    "org.apache.arrow.., dev.maskfuse.arrow",
    "javax.lang.model.., ..processor.."
  })
  void onlyOnePlaceUses(String library, String place) {
    noClasses()
        .that()
        .resideOutsideOfPackage(place)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(PRODUCT);
  }
}
