package dev.maskfuse.processor.source;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeVariableName;
import com.squareup.javapoet.WildcardTypeName;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.model.KernelClass;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Repeats a program's declaration for its kernel. */
final class KernelSignature {
  private KernelSignature() {}

  static MethodSpec of(KernelClass.Kernel kernel) {
    ExecutableElement method = kernel.method();
    MethodSpec.Builder spec =
        MethodSpec.methodBuilder(method.getSimpleName().toString())
            .returns(annotated(method.getReturnType()))
            .varargs(method.isVarArgs());
    method.getModifiers().stream()
        .filter(modifier -> modifier == Modifier.PUBLIC || modifier == Modifier.PROTECTED)
        .forEach(spec::addModifiers);
    Iterator<String> names = kernel.parameters().iterator();
    if (kernel.hasReceiver()) {
      Set<String> taken =
          method.getTypeParameters().stream()
              .map(t -> t.getSimpleName().toString())
              .collect(Collectors.toSet());
      spec.addParameter(receiver(Enclosing.type(method), taken, spec), names.next());
    }
    method.getTypeParameters().forEach(t -> spec.addTypeVariable(TypeVariableName.get(t)));
    method.getParameters().forEach(p -> spec.addParameter(annotated(p.asType()), names.next()));
    method.getThrownTypes().forEach(thrown -> spec.addException(TypeName.get(thrown)));
    if (method.getAnnotation(SafeVarargs.class) != null) {
      spec.addAnnotation(SafeVarargs.class);
    }
    if (method.getAnnotation(Deprecated.class) != null) {
      spec.addAnnotation(Deprecated.class);
    }
    suppressedWarnings(method, kernel.nearDeprecation()).ifPresent(spec::addAnnotation);
    return spec.addModifiers(Modifier.STATIC).build();
  }

  /** Keeps annotations such as {@code @Nullable}, which JavaPoet drops. */
  private static TypeName annotated(TypeMirror type) {
    TypeName name = TypeName.get(type);
    return type.getKind() == TypeKind.DECLARED
        ? name.annotated(type.getAnnotationMirrors().stream().map(AnnotationSpec::get).toList())
        : name;
  }

  /** Declares a class's type variables on the kernel. One that is hidden becomes a wildcard. */
  private static TypeName receiver(TypeElement type, Set<String> hidden, MethodSpec.Builder spec) {
    Set<String> taken = new HashSet<>(hidden);
    type.getTypeParameters().forEach(variable -> taken.add(variable.getSimpleName().toString()));
    TypeName outer = Enclosing.isInner(type) ? receiver(Enclosing.type(type), taken, spec) : null;
    List<TypeName> arguments = new ArrayList<>();
    for (TypeParameterElement variable : type.getTypeParameters()) {
      if (hidden.contains(variable.getSimpleName().toString())) {
        arguments.add(WildcardTypeName.subtypeOf(Object.class));
      } else {
        spec.addTypeVariable(TypeVariableName.get(variable));
        arguments.add(TypeVariableName.get(variable));
      }
    }
    if (outer instanceof ParameterizedTypeName generic) {
      return generic.nestedClass(type.getSimpleName().toString(), arguments);
    }
    ClassName raw = ClassName.get(type);
    return arguments.isEmpty()
        ? raw
        : ParameterizedTypeName.get(raw, arguments.toArray(TypeName[]::new));
  }

  /**
   * The kernel repeats the user's expressions, so it needs whatever silences warnings on them. Use
   * of what is deprecated is also silent within its own top-level class, and so may be here.
   */
  private static Optional<AnnotationSpec> suppressedWarnings(
      ExecutableElement method, boolean deprecates) {
    Set<String> keys = new TreeSet<>();
    for (Element at = method; !(at instanceof PackageElement); at = Enclosing.of(at)) {
      SuppressWarnings suppressed = at.getAnnotation(SuppressWarnings.class);
      keys.addAll(suppressed == null ? List.of() : List.of(suppressed.value()));
    }
    if (deprecates) {
      keys.addAll(List.of("deprecation", "removal"));
    }
    AnnotationSpec.Builder annotation = AnnotationSpec.builder(SuppressWarnings.class);
    keys.forEach(key -> annotation.addMember("value", "$S", key));
    return keys.isEmpty() ? Optional.empty() : Optional.of(annotation.build());
  }
}
