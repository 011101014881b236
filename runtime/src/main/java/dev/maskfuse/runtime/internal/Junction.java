package dev.maskfuse.runtime.internal;

import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The union or the intersection of any number of operands. A block costs only as much as the
 * operands that are open in it, and a tile stops reading them once its words are all decided.
 *
 * <p>An intersection is the complement of the union of complements, so both are worked out as a
 * union, in which {@link #sign} is XORed into what is read and into what is written.
 */
public final class Junction extends CursorOperand {
  private final Operand[] operands;
  private final long sign;

  /** By level, from spans upwards, the nodes of the current block that have an open child. */
  private final @Nullable Agenda[] agendas = new Agenda[4];

  /** The open children of the last block in which one operand's stored count is not the answer. */
  private long crowded;

  /** Takes ownership of an array of operands of the given length. */
  public Junction(boolean intersection, Operand[] operands, long length) {
    super(length);
    this.operands = operands;
    sign = intersection ? -1L : 0;
  }

  @Override
  void enter(long start, int shift) {
    gather(start, shift).plan(may & ~must);
  }

  private Agenda gather(long start, int shift) {
    Agenda agenda = agenda(shift);
    agenda.clear();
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
  void decode(long start) {
    long[] union = words;
    Arrays.fill(union, 0);
    Agenda spans = agenda(Blocks.SPAN);
    int i = (int) (start >>> Blocks.SPAN) & 63;
    long touched = 0;
    long full = 0;
    for (Node span; full != -1L && (span = spans.take(i)) != null; ) {
      long tile = span.tile(start);
      long stored = span.stored(tile);
      touched |= span.tileMay(tile) & ~span.tileMust(tile);
      full |= sign == 0 ? span.tileMust(tile) : ~span.tileMay(tile);
      if (stored == -1L) {
        // Borrowed words end with the length.
        int size = Math.min(64, Words.needed(length() - start));
        full = addFlat(span.words(tile), span.offset(tile), size, full);
      } else {
        addPacked(span.words(tile), span.offset(tile), stored);
      }
    }
    for (long rest = full; rest != 0; rest &= rest - 1) {
      union[Long.numberOfTrailingZeros(rest)] = -1L;
    }
    if (sign != 0) {
      for (int word = 0; word < 64; word++) {
        union[word] = ~union[word];
      }
    }
    may = touched | full;
    must = full;
    applySign();
  }

  /** Returns the words that are known to be full, which it extends from the lowest that was not. */
  private long addFlat(long[] source, int from, int size, long full) {
    long[] union = words;
    int first = Blocks.bounded(from);
    for (int word = 0; word < size; word++) {
      union[word] |= source[first + word] ^ sign;
    }
    while (full != -1L && union[Long.numberOfTrailingZeros(~full)] == -1L) {
      full |= full + 1;
    }
    return full;
  }

  private void addPacked(long[] source, int from, long stored) {
    long[] union = words;
    for (; stored != 0; stored &= stored - 1) {
      union[Long.numberOfTrailingZeros(stored)] |= source[from++] ^ sign;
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
    if (open != 0) {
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
