package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.TypeName;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** The parts of a walk that depend on its terminal. */
abstract class TerminalCode {
  final Terms terms;

  TerminalCode(Terms terms) {
    this.terms = terms;
  }

  /** Returns the Javadoc of a method that walks something. */
  abstract String describe(String subject);

  String describeStretch() {
    return describe("a stretch of flat tiles");
  }

  /** Says what the methods return, if anything. */
  String result() {
    return "";
  }

  TypeName returns() {
    return TypeName.VOID;
  }

  /** Returns the parameters that pass down through the blocks. */
  List<ParameterSpec> outputs() {
    return List.of();
  }

  /** Returns the parameters that say where words go. */
  List<ParameterSpec> wordOutputs() {
    return outputs();
  }

  /** Returns whether the loop over a stretch needs to know its first row. */
  boolean needsRow() {
    return false;
  }

  /** Returns whether that loop needs the first row of each word, as {@code row}. */
  boolean needsEachRow() {
    return false;
  }

  /**
   * Returns the role of the variable, if {@link #decide} declares one, whose children go to {@link
   * #takeWhole} in their turn and are not opened.
   */
  Optional<String> takenWhole(boolean ofTile) {
    return Optional.empty();
  }

  /** Returns the statements that take child {@code i}, which is one of {@code whole}. */
  CodeBlock takeWhole(String whole, CodeBlock shift) {
    throw new AssertionError("This terminal opens every child");
  }

  /** Returns whether the loop over a stretch is worth a second form; see {@code ThreadsBench}. */
  boolean gainsFromOneIndex() {
    return false;
  }

  /** Returns the methods that this terminal needs beside those of every walk. */
  List<MethodSpec> extraMethods() {
    return List.of();
  }

  /** Returns the statements that start a method. */
  CodeBlock begin() {
    return CodeBlock.of("");
  }

  /** Returns the statement that leaves a block in which there is nothing to do. */
  String nothing() {
    return "return";
  }

  /** Takes the children that summaries decide, and declares the rest as {@code open}. */
  void decide(Summary summary, String skip, CodeBlock.Builder code) {
    summary.declare();
    Bits may = Bits.of(terms.of("may"));
    Bits must = Bits.of(terms.of("must"));
    skipIfNone(may, skip, code);
    code.add(beforeDeciding(summary, may.and(must.not())));
    code.addStatement("$L &= $L", may.code(), summary.touched().code())
        .addStatement("$L = $L", must.code(), summary.inside(must).code())
        .add(decided(summary));
    toVisit(may, must).declare(terms.of("open"), code);
  }

  /** Returns the statements that may take a tile, with some open words, in another way. */
  CodeBlock beforeDeciding(Summary summary, Bits open) {
    return CodeBlock.of("");
  }

  /** Returns the children that the walk goes on to. */
  Bits toVisit(Bits may, Bits must) {
    return may.and(must.not());
  }

  void skipIfNone(Bits children, String skip, CodeBlock.Builder code) {
    code.beginControlFlow("if ($L == 0)", children.code()).addStatement(skip).endControlFlow();
  }

  /** Returns the statements with which {@link #decide} takes {@code may} and {@code must}. */
  CodeBlock decided(Summary summary) {
    return CodeBlock.of("");
  }

  /** Returns the statements that make a call for a child, and take its result. */
  CodeBlock child(CodeBlock call) {
    return statement("$a:L", call);
  }

  /** Returns the statements that make a call and then return. */
  CodeBlock handOver(CodeBlock call) {
    return child(call).toBuilder().addStatement("return").build();
  }

  /** Returns the statements that make the call for a set of whole tiles. */
  CodeBlock tilesCall(CodeBlock call, String tiles) {
    return child(call);
  }

  /** Returns the statements that take the word for {@code row}, within the bounds' word. */
  CodeBlock word(Bits word, Bits bounds) {
    return stretchWord(word.and(bounds));
  }

  /** Returns the statements before the loop over {@code size} words. */
  CodeBlock beforeStretch() {
    return begin();
  }

  /** Returns the statements that take word {@code i} of a stretch. */
  abstract CodeBlock stretchWord(Bits word);

  CodeBlock afterStretch() {
    return finish();
  }

  /** Returns the statements that end a method. */
  CodeBlock finish() {
    return CodeBlock.of("");
  }

  final CodeBlock statement(String template, Object... arguments) {
    return CodeBlock.builder().addStatement(terms.format(template, arguments)).build();
  }

  /** Begins one of the private methods of the walk. */
  final MethodSpec.Builder helper(String name, String javadoc) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("$L\n", javadoc)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .returns(returns());
  }

  final ParameterSpec parameter(Class<?> type, String role) {
    return ParameterSpec.builder(type, terms.of(role)).build();
  }
}
