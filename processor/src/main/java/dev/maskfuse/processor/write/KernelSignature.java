package dev.maskfuse.processor.write;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeVariableName;
import dev.maskfuse.processor.model.Enclosing;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;

/** Repeats a program's declaration for its kernel. */
final class KernelSignature {
  private KernelSignature() {}

  static MethodSpec.Builder of(ExecutableElement method) {
    MethodSpec.Builder spec =
        MethodSpec.methodBuilder(method.getSimpleName().toString())
            .returns(TypeName.get(method.getReturnType()))
            .varargs(method.isVarArgs());
    method.getModifiers().stream()
        .filter(modifier -> modifier == Modifier.PUBLIC || modifier == Modifier.PROTECTED)
        .forEach(spec::addModifiers);
    method.getTypeParameters().forEach(t -> spec.addTypeVariable(TypeVariableName.get(t)));
    method
        .getParameters()
        .forEach(p -> spec.addParameter(TypeName.get(p.asType()), p.getSimpleName().toString()));
    method.getThrownTypes().forEach(thrown -> spec.addException(TypeName.get(thrown)));
    suppressedWarnings(method).ifPresent(spec::addAnnotation);
    return spec.addModifiers(Modifier.STATIC);
  }

  /** The kernel repeats the user's expressions, so it needs whatever silences warnings on them. */
  private static Optional<AnnotationSpec> suppressedWarnings(ExecutableElement method) {
    Set<String> keys = new TreeSet<>();
    for (Element at = method; !(at instanceof PackageElement); at = Enclosing.of(at)) {
      SuppressWarnings suppressed = at.getAnnotation(SuppressWarnings.class);
      keys.addAll(suppressed == null ? List.of() : List.of(suppressed.value()));
      if (at.getAnnotation(Deprecated.class) != null) {
        keys.add("deprecation");
      }
    }
    AnnotationSpec.Builder annotation = AnnotationSpec.builder(SuppressWarnings.class);
    keys.forEach(key -> annotation.addMember("value", "$S", key));
    return keys.isEmpty() ? Optional.empty() : Optional.of(annotation.build());
  }
}
