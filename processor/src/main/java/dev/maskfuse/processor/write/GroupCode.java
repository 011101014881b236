package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterSpec;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.Lane;
import dev.maskfuse.processor.model.Terminal;
import dev.maskfuse.runtime.kernel.Groups;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The terminals {@code countBy} and {@code sumBy}. */
final class GroupCode extends RowReadingCode {
  private final Evaluation evaluation;

  GroupCode(Terms terms, Evaluation evaluation) {
    super(terms);
    this.evaluation = evaluation;
  }

  @Override
  String describe(String subject) {
    return "Adds the rows of " + subject + " to their groups.";
  }

  @Override
  List<ParameterSpec> outputs() {
    List<String> roles =
        evaluation.terminal() == Terminal.COUNT_BY ? List.of("counts") : List.of("sums", "counts");
    return roles.stream()
        .limit(evaluation.arguments().size())
        .map(role -> parameter(long[].class, role))
        .toList();
  }

  @Override
  CodeBlock stretchWord(Bits word) {
    return statement(
        "$a:T.$b:L($c:L, $c:S, $d:L, $row:L,$W$e:L)",
        Groups.class,
        evaluation.terminal() == Terminal.COUNT_BY ? "count" : "sum",
        evaluation.lanes().get(0).name(),
        Stream.concat(
                evaluation.lanes().stream().skip(1).map(Lane::name),
                outputs().stream().map(output -> output.name))
            .collect(Collectors.joining(", ")),
        word.code());
  }
}
