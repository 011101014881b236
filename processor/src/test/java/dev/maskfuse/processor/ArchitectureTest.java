package dev.maskfuse.processor;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the arrows between packages. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/testing/"))
          .importPackages("dev.maskfuse");

  @Test
  void layersDependOnlyDownwards() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("runtime")
        .definedBy("dev.maskfuse.runtime..")
        .layer("ir")
        .definedBy("..dsl.ir")
        .layer("rule")
        .definedBy("..dsl.rule")
        .layer("plan")
        .definedBy("..dsl.plan")
        .layer("exec")
        .definedBy("..dsl.exec")
        .layer("dsl")
        .definedBy("dev.maskfuse.dsl")
        .layer("model")
        .definedBy("..processor.model")
        .layer("parse")
        .definedBy("..processor.parse")
        .layer("write")
        .definedBy("..processor.write")
        .layer("arrow")
        .definedBy("dev.maskfuse.arrow")
        .whereLayer("arrow")
        .mayOnlyAccessLayers("runtime")
        .whereLayer("runtime")
        .mayNotAccessAnyLayer()
        .whereLayer("ir")
        .mayNotAccessAnyLayer()
        .whereLayer("rule")
        .mayOnlyAccessLayers("ir")
        .whereLayer("plan")
        .mayOnlyAccessLayers("ir", "rule")
        .whereLayer("exec")
        .mayOnlyAccessLayers("ir", "plan", "runtime")
        .whereLayer("dsl")
        .mayOnlyAccessLayers("ir", "plan", "exec", "runtime")
        .whereLayer("model")
        .mayOnlyAccessLayers("ir", "plan")
        .whereLayer("parse")
        .mayOnlyAccessLayers("ir", "plan", "model", "dsl", "runtime")
        .whereLayer("write")
        .mayOnlyAccessLayers("ir", "plan", "model", "runtime")
        .check(PRODUCT);
  }

  @ParameterizedTest
  @CsvSource({
    "com.sun.source.., ..processor.parse",
    "com.squareup.javapoet.., ..processor.write",
    "org.apache.arrow.., dev.maskfuse.arrow",
    "javax.lang.model.., ..processor..",
    "jdk.incubator.vector.., ..runtime.internal"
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

  @Test
  void onlyAdaptersReachInsideTheRuntime() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.maskfuse.runtime..")
        .should()
        .dependOnClassesThat(
            resideInAPackage("..runtime.internal..")
                .and(resideOutsideOfPackage("..runtime.internal.adapter")))
        .check(PRODUCT);
  }
}
