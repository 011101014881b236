package dev.maskfuse.processor;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A way to end a program, with the check of its answers against the oracle's rows. */
interface TerminalCheck {
  /** Returns the source of the methods, whose names end in a number. */
  List<String> methods(ProgramText program, int number);

  void check(Trial trial);

  /** Returns the terminals that read no lane of numbers. */
  static List<TerminalCheck> onSets() {
    return join(
        join(List.of(SetTerminal.values()), RowTerminals.each()), List.of(SearchTerminal.values()));
  }

  static List<TerminalCheck> onLanes() {
    return join(
        onSets(),
        join(
            List.of(AggregateTerminal.values()),
            List.of(TotalsTerminal.TOTALS, TotalsTerminal.BEST)));
  }

  static List<TerminalCheck> join(
      List<? extends TerminalCheck> some, List<? extends TerminalCheck> more) {
    return Stream.<TerminalCheck>concat(some.stream(), more.stream()).toList();
  }

  /** Returns the methods of some programs, numbered from zero. */
  static String source(List<TerminalCheck> terminals, List<? extends ProgramText> programs) {
    return IntStream.range(0, programs.size())
        .mapToObj(i -> source(terminals, programs.get(i), i))
        .collect(Collectors.joining());
  }

  static String source(List<TerminalCheck> terminals, ProgramText program, int number) {
    return terminals.stream()
        .flatMap(terminal -> terminal.methods(program, number).stream())
        .distinct()
        .collect(Collectors.joining());
  }
}
