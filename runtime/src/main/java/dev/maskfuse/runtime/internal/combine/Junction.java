package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.CursorOperand;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;
import org.jspecify.annotations.Nullable;

/**
 * The union or the intersection of any number of operands. A block costs only as much as the
 * operands that are open in it, and a tile stops reading them once its words are all decided.
 *
 * <p>An intersection is the complement of the union of complements, so both are worked out as a
 * union, in which {@link #sign} is XORed into what is read and into what is written.
 */
public final class Junction extends CursorOperand {
  /** These two are set by {@code WideBench}. A short read of a few tiles never sweeps. */
  private static final int SWEEP_AFTER = 8;

  private static final int SWEEP_OPERANDS = 16;

  private final Operand[] operands;
  private final long sign;

  /** By level, from spans upwards, the nodes of the current block that have an open child. */
  private final @Nullable Agenda[] agendas = new Agenda[4];

  /** The open children of the last block in which one operand's stored count is not the answer. */
  private long crowded;

  private final TileUnions tiles;

  /** How many tiles of the current span have been asked for, and whether the rest are ready. */
  private int decoded;

  private boolean swept;

  /** Takes ownership of an array of operands of the given length. */
  public Junction(boolean intersection, Operand[] operands, long length) {
    super(length);
    this.operands = operands;
    sign = intersection ? -1L : 0;
    tiles = new TileUnions(sign, length);
  }

  @Override
  protected void enter(long start, int shift) {
    gather(start, shift).plan(may & ~must);
  }

  private Agenda gather(long start, int shift) {
    Agenda agenda = agenda(shift);
    agenda.clear();
    decoded = 0;
    swept = false;
    may = 0;
    must = 0;
    crowded = sign;
    if (shift == Blocks.rootShift(length())) {
      for (Operand operand : operands) {
        add((Node) operand.root(), agenda);
      }
    } else {
      Agenda parents = agenda(shift + Blocks.STEP);
      int i = (int) (start >>> (shift + Blocks.STEP)) & 63;
      for (Node parent; must != -1L && (parent = parents.take(i)) != null; ) {
        add(parent.child(i), agenda);
      }
    }
    applySign();
    return agenda;
  }

  private void add(Node node, Agenda agenda) {
    long open = node.open();
    long full = sign == 0 ? node.must : ~node.may;
    crowded |= open & (may | ~node.counted());
    may |= open | full;
    must |= full;
    if (open != 0) {
      agenda.add(node);
    }
  }

  private void applySign() {
    if (sign != 0) {
      long empty = must;
      must = ~may;
      may = ~empty;
    }
  }

  private Agenda agenda(int shift) {
    int level = (shift - Blocks.SPAN) / Blocks.STEP;
    Agenda agenda = agendas[level];
    if (agenda == null) {
      agenda = new Agenda(operands.length);
      agendas[level] = agenda;
    }
    return agenda;
  }

  @Override
  protected void decode(long start) {
    Agenda spans = agenda(Blocks.SPAN);
    int i = (int) (start >>> Blocks.SPAN) & 63;
    if (!swept && ++decoded > SWEEP_AFTER) {
      sweep(start & (-1L << Blocks.GROUP), spans.wanted() & (-1L << i));
    }
    int slot = swept ? i : 0;
    if (!swept) {
      tiles.clear(1L);
      for (Node span; !tiles.isFull(0) && (span = spans.take(i)) != null; ) {
        tiles.add(0, span, start);
      }
    }
    tiles.read(slot, words);
    may = tiles.may(slot);
    must = tiles.must(slot);
    applySign();
  }

  /**
   * Works out some tiles of the current span together, if there are enough of them and of operands.
   * Reading each operand in one go suits the cache far better than coming back for every tile.
   */
  private void sweep(long start, long wanted) {
    Agenda spans = agenda(Blocks.SPAN);
    swept = spans.size() >= SWEEP_OPERANDS && Long.bitCount(wanted) >= SWEEP_AFTER;
    if (!swept) {
      return;
    }
    tiles.clear(wanted);
    for (int entry = 0; entry < spans.size() && wanted != 0; entry++) {
      Node span = spans.node(entry);
      for (long rest = span.open() & wanted; rest != 0; rest &= rest - 1) {
        int i = Long.numberOfTrailingZeros(rest);
        tiles.add(i, span, Blocks.childStart(start, Blocks.SPAN, i));
        wanted &= tiles.isFull(i) ? ~(1L << i) : -1L;
      }
    }
  }

  @Override
  public long count(long lo, long hi) {
    return count(lo, hi, 0, Blocks.rootShift(length()));
  }

  private long count(long lo, long hi, long start, int shift) {
    Agenda agenda = gather(start, shift);
    long inside = Ranges.must(lo, hi, start, shift);
    long full = must;
    long open = may & ~must & Ranges.may(lo, hi, start, shift);
    long count = Blocks.rows(full & inside, shift);
    for (long cut = full & ~inside & Ranges.may(lo, hi, start, shift); cut != 0; cut &= cut - 1) {
      long row = Blocks.childStart(start, shift, Long.numberOfTrailingZeros(cut));
      count += Math.min(hi, row + (1L << shift)) - Math.max(lo, row);
    }
    long alone = open & inside & ~crowded;
    for (int entry = 0; alone != 0 && entry < agenda.size(); entry++) {
      count += agenda.node(entry).storedCount(alone, shift);
    }
    open &= ~alone;
    if (shift == Blocks.SPAN) {
      sweep(start, open);
    }
    if (open != 0 && !swept) {
      agenda.plan(open);
    }
    for (; open != 0; open &= open - 1) {
      long row = Blocks.childStart(start, shift, Long.numberOfTrailingZeros(open));
      count +=
          shift > Blocks.SPAN ? count(lo, hi, row, shift - Blocks.STEP) : countTile(lo, hi, row);
    }
    return count;
  }

  private long countTile(long lo, long hi, long start) {
    decode(start);
    return Words.countRange(words, Math.max(0, lo - start), Math.min(4096, hi - start));
  }
}
