package dev.maskfuse.dsl.cache;

import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.plan.Canonical;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.dsl.interpret.Tables;
import dev.maskfuse.dsl.term.Key;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A canonical plan, with the interpreter's tables and a {@link Tier} for each terminal. */
final class Shape extends Cache.Keyed {
  /** A terminal is compiled for one of the three types of its last lane. */
  private static final int LANE_TYPES = 3;

  final Plan plan;
  final Tables tables;

  /** Two threads may each make a tier, and then one's work is lost. */
  private final @Nullable Tier[] tiers = new Tier[LANE_TYPES * Terminal.values().length];

  private Shape(Key key, Canonical form) {
    super(key, key.size());
    plan = form.plan();
    tables = new Tables(plan, form.originals(Op.PLANE).size(), form.originals(Op.RANGE).size());
  }

  static Shape of(Canonical form) {
    int[] code = form.code();
    Key key = new Key(code, code.length);
    Cache.Entry known = Cache.get(key);
    return (Shape) (known != null ? known : Cache.put(new Shape(key, form)));
  }

  @SuppressWarnings("EnumOrdinal") // An EnumMap would take a second lookup, by the type of lane.
  Tier tier(Terminal terminal, Object[] given) {
    int type =
        terminal.lanes() == 0 || given[terminal.lanes() - 1] instanceof IntLane
            ? 0
            : given[terminal.lanes() - 1] instanceof LongLane ? 1 : 2;
    int index = LANE_TYPES * terminal.ordinal() + type;
    Tier tier = tiers[index];
    if (tier == null) {
      tier =
          new Tier(
              plan,
              terminal,
              type == 0 ? IntLane.class : type == 1 ? LongLane.class : DoubleLane.class);
      tiers[index] = tier;
    }
    return tier;
  }

  Stream<Tier> tiers() {
    return Stream.of(tiers).filter(Objects::nonNull);
  }
}
