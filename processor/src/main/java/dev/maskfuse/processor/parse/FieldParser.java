package dev.maskfuse.processor.parse;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import dev.maskfuse.processor.host.Lombok;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.Hints;
import dev.maskfuse.processor.resolve.Names;
import dev.maskfuse.processor.resolve.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads names of variables and fields. */
final class FieldParser {
  private final Program program;

  /** The first names of what look like classes, which another processor could yet write. */
  private final Set<Tree> classNames = new HashSet<>();

  FieldParser(Program program) {
    this.program = program;
  }

  Value identifier(IdentifierTree tree) {
    Frame frame = program.frame;
    String name = tree.getName().toString();
    if (frame.variables.containsKey(name)) {
      program.declared.read(tree);
      Value value = frame.get(name).value();
      return value.equals(Value.NOTHING)
          ? program.errors.report(tree, Problem.TYPE, name + " has no value yet")
          : value;
    }
    if (name.equals("this") || name.equals("super")) {
      return name.equals("this") && frame.self.isPresent()
          ? frame.self.get()
          : program.errors.report(tree, Problem.EXPRESSION, "an object");
    }
    return frame
        .names
        .field(name)
        .map(field -> unqualified(field, tree))
        .orElseGet(
            () ->
                program.errors.unresolved(
                    tree,
                    name,
                    Hints.forName(name, frame.method),
                    frame.names.mayGrow() || classNames.contains(tree)));
  }

  private Value unqualified(Names.Member<VariableElement> field, Tree at) {
    if (field.isStatic()) {
      return read(field, Optional.empty(), at);
    }
    return receiverFor(field, at) instanceof Value.Java self
        ? read(field, Optional.of(self), at)
        : Value.INVALID;
  }

  /** Returns the object on which a simple name finds an instance member. */
  Value receiverFor(Names.Member<?> member, Tree at) {
    Frame frame = program.frame;
    if (frame.self.isPresent() && member.via().equals(Enclosing.type(frame.method))) {
      return frame.self.get();
    }
    // Lombok may yet make it static.
    program.errors.provisional |= Lombok.makesStatic(Enclosing.type(member.element()));
    return program.errors.report(
        at, Problem.EXPRESSION, "a member, since the kernel lacks its object");
  }

  /** Returns the class that an expression names, unless a variable or a field has that name. */
  Optional<TypeElement> className(ExpressionTree tree) {
    if (tree instanceof IdentifierTree identifier) {
      return typeNamed(identifier, identifier.getName(), tree);
    }
    if (!(tree instanceof MemberSelectTree select)) {
      return Optional.empty();
    }
    ExpressionTree first = select;
    while (first instanceof MemberSelectTree outer) {
      first = outer.getExpression();
    }
    return first instanceof IdentifierTree identifier
        ? typeNamed(identifier, select.getIdentifier(), tree)
        : Optional.empty();
  }

  private Optional<TypeElement> typeNamed(IdentifierTree first, CharSequence last, Tree whole) {
    if (!Character.isLowerCase(last.charAt(0))) {
      classNames.add(first);
    }
    return isVariable(first) ? Optional.empty() : program.frame.names.type(whole);
  }

  private boolean isVariable(IdentifierTree identifier) {
    String name = identifier.getName().toString();
    return program.frame.variables.containsKey(name) || program.frame.names.field(name).isPresent();
  }

  Value select(MemberSelectTree tree) {
    String name = tree.getIdentifier().toString();
    Optional<TypeElement> type = className(tree.getExpression());
    if (SourceVersion.isKeyword(name)) {
      boolean isSelf =
          name.equals("this") && type.equals(Optional.of(Enclosing.type(program.frame.method)));
      return isSelf && program.frame.self.isPresent()
          ? program.frame.self.get()
          : program.errors.report(tree, Problem.EXPRESSION, "an object");
    }
    if (type.isPresent()) {
      return program
          .typing
          .classes
          .field(type.get(), name)
          .filter(Names.Member::isStatic)
          .map(field -> read(field, Optional.empty(), tree))
          .orElseGet(() -> unresolved(tree, List.of(type.get())));
    }
    Value value = program.expressions.parse(tree.getExpression());
    if (!(value instanceof Value.Java receiver)) {
      return program.errors.refuse(value, tree, "an object");
    }
    if (receiver.type().getKind() == TypeKind.ARRAY && name.equals("length")) {
      return Value.Java.computed(receiver.code().then(".length"), program.typing.of(TypeKind.INT));
    }
    Optional<Names.Member<VariableElement>> found = fieldOf(receiver.type(), name);
    Optional<VariableElement> meant =
        program
            .declared
            .of(tree.getExpression())
            .flatMap(declared -> fieldOf(declared, name))
            .map(Names.Member::element);
    if (meant.isPresent() && !meant.equals(found.map(Names.Member::element))) {
      return program.errors.report(tree, Problem.EXPRESSION, "a field, since a subclass hides it");
    }
    return found
        .map(field -> read(field, Optional.of(receiver), tree))
        .orElseGet(() -> unresolved(tree, program.typing.classesOf(receiver.type())));
  }

  private Optional<Names.Member<VariableElement>> fieldOf(TypeMirror type, String name) {
    return program.typing.classesOf(type).stream()
        .flatMap(owner -> program.typing.classes.field(owner, name).stream())
        .findFirst();
  }

  /** Refers to another class's constant by name, so that a rebuild cannot leave it stale. */
  private Value read(Names.Member<VariableElement> member, Optional<Value.Java> receiver, Tree at) {
    Names names = program.frame.names;
    VariableElement field = member.element();
    String name = field.getSimpleName().toString();
    Object constant = field.getConstantValue();
    boolean accessible = names.isAccessible(member);
    boolean cannotFail = receiver.isEmpty() || receiver.equals(program.frame.self);
    if (constant != null && cannotFail && (!accessible || names.isOwn(field))) {
      return program.typing.constant(constant);
    }
    TypeMirror type =
        receiver.map(r -> program.typing.members.of(r.type(), field)).orElse(field.asType());
    if (!accessible && receiver.isPresent() && hasPlainAccessor(member)) {
      return program.expressions.repeated(receiver.get().code().then("." + name + "()"), type, at);
    }
    if (!accessible) {
      // It may turn out to be a constant.
      program.errors.provisional |=
          names.isOwn(field)
              && field.getModifiers().contains(Modifier.FINAL)
              && program.file.initialisesFromUnknownClass(Enclosing.type(field));
      return program.errors.report(at, Problem.PRIVATE, "the field " + name);
    }
    Code code =
        receiver
            .map(r -> r.code().then("." + name))
            .orElseGet(() -> Code.member(member.via(), name));
    return constant != null && cannotFail
        ? new Value.Java(code, type, Value.Form.CONSTANT)
        : program.expressions.repeated(code, type, at);
  }

  /** A record's private field can be read through its accessor, unless the record wrote its own. */
  private boolean hasPlainAccessor(Names.Member<VariableElement> field) {
    TypeElement owner = Enclosing.type(field.element());
    Names names = program.frame.names;
    return owner.getKind() == ElementKind.RECORD
        && !field.isStatic()
        && names.isOwn(owner)
        && names.hiddenClassIn(owner.asType()).isEmpty()
        && program.file.methods(owner, field.element().getSimpleName().toString(), 0).isEmpty();
  }

  private Value unresolved(MemberSelectTree tree, List<TypeElement> searched) {
    boolean mayAppear = searched.stream().anyMatch(program.typing.classes::mayGrow);
    return program.errors.unresolved(tree, tree, Hints.NAME, mayAppear);
  }
}
