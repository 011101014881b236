package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.Branch;
import dev.maskfuse.runtime.internal.tree.CursorOperand;
import dev.maskfuse.runtime.internal.tree.Marker;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.Scatter;
import dev.maskfuse.runtime.internal.tree.Slots;
import dev.maskfuse.runtime.internal.tree.TileSink;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The union or the intersection of any number of operands. A block costs only as much as the
 * operands that are open in it, and tiles stop reading them once their words are all decided.
 *
 * <p>An intersection is the complement of the union of complements, so the summaries of both are
 * worked out as a union's.
 */
public abstract class Junction extends CursorOperand {
  /** A union looks for tiles that have filled after this many operands, and at each doubling. */
  private static final int FIRST_CHECK = 4;

  private final int size;
  private final boolean intersection;

  /** By level, from spans upwards, the nodes of the current block that have an open child. */
  private final @Nullable Agenda[] agendas = new Agenda[4];

  /** The open children of the last block in which one operand's stored count is not the answer. */
  private long crowded;

  private final Slots slots = new Slots();
  private final Scatter scatter = new Scatter(slots);

  Junction(boolean intersection, int size, long length) {
    super(length);
    this.size = size;
    this.intersection = intersection;
  }

  /** Returns the root of one of the operands. */
  abstract Node top(int operand);

  /** Returns whether the operands' spans can go straight to any sink that takes any order. */
  boolean passesSpansOn() {
    return !intersection;
  }

  @Override
  protected void enter(long start, int shift) {
    Agenda agenda = summarise(start, shift);
    if (shift > Blocks.SPAN) {
      agenda.plan(may & ~must);
    }
  }

  private Agenda summarise(long start, int shift) {
    Agenda agenda = agenda(shift);
    agenda.clear();
    may = 0;
    must = 0;
    crowded = intersection ? -1L : 0;
    if (shift == Blocks.rootShift(length())) {
      for (int i = 0; i < size; i++) {
        add(i, top(i), agenda);
      }
    } else {
      Agenda parents = agenda(shift + Blocks.STEP);
      int i = (int) (start >>> (shift + Blocks.STEP)) & 63;
      for (int entry; must != -1L && (entry = parents.take(i)) != Agenda.END; ) {
        add(parents.operand(entry), parents.node(entry).child(i), agenda);
      }
    }
    if (intersection) {
      long empty = must;
      must = ~may;
      may = ~empty;
    }
    return agenda;
  }

  private void add(int operand, Node node, Agenda agenda) {
    long open = node.open();
    long full = intersection ? ~node.may : node.must;
    crowded |= open & (may | ~node.counted());
    may |= open | full;
    must |= full;
    agenda.add(operand, node);
  }

  private Agenda agenda(int shift) {
    int level = (shift - Blocks.SPAN) / Blocks.STEP;
    Agenda agenda = agendas[level];
    if (agenda == null) {
      agenda = new Agenda(size, false);
      agendas[level] = agenda;
    }
    return agenda;
  }

  @Override
  protected boolean isMarkable() {
    return passesSpansOn();
  }

  @Override
  protected void mark(long tiles, Marker marker) {
    Agenda spans = agenda(Blocks.SPAN);
    for (int entry = 0; entry < spans.size(); entry++) {
      marker.add(spans.node(entry));
    }
  }

  @Override
  protected void send(long tiles, TileSink sink) {
    if (passesSpansOn() && sink.order != TileSink.Order.ASCENDING) {
      sendUnion(tiles, sink);
      return;
    }
    sink.packed(tiles & may, words(sink.start, tiles & may));
  }

  private void sendUnion(long tiles, TileSink sink) {
    Agenda spans = agenda(Blocks.SPAN);
    for (int entry = 0, check = FIRST_CHECK; entry < spans.size() && (tiles & may) != 0; entry++) {
      Node span = spans.node(entry);
      if ((span.open() & tiles) != 0) {
        span.send(tiles, sink);
      }
      if (entry + 1 == check) {
        tiles = sink.unfilled(tiles);
        check *= 2;
      }
    }
  }

  /** Returns the words of some open tiles of the current span, one tile after another. */
  private long[] words(long start, long tiles) {
    slots.moveTo(0);
    scatter.start(start, tiles);
    if (!intersection) {
      sendUnion(tiles, scatter);
      return scatter.finish();
    }
    int count = 64 * Long.bitCount(tiles);
    long[] common = slots.take(count);
    System.arraycopy(Words.ONES, 0, common, 0, count);
    Agenda spans = agenda(Blocks.SPAN);
    for (int entry = 0;
        entry < spans.size() && !Arrays.equals(common, 0, count, Words.ZEROS, 0, count);
        entry++) {
      slots.moveTo(1);
      scatter.add(spans.node(entry));
      long[] next = scatter.finish();
      for (int i = 0; next != Words.ONES && i < count; i++) {
        common[i] &= next[i];
      }
    }
    return common;
  }

  @Override
  public long count(long lo, long hi) {
    return count(lo, hi, 0, Blocks.rootShift(length()));
  }

  private long count(long lo, long hi, long start, int shift) {
    Agenda agenda = summarise(start, shift);
    long inside = Ranges.must(lo, hi, start, shift);
    long open = may & ~must & Ranges.may(lo, hi, start, shift);
    long count = Branch.FULL.count(must, lo, hi, start, shift);
    long alone = open & inside & ~crowded;
    // One tile that is counted alone would part those around it, which costs more than it saves.
    alone &= shift == Blocks.SPAN && 2 * Long.bitCount(alone) < Long.bitCount(open) ? 0 : -1L;
    for (int entry = 0; alone != 0 && entry < agenda.size(); entry++) {
      count += agenda.node(entry).storedCount(alone, shift);
    }
    open &= ~alone;
    if (open == 0 || shift == Blocks.SPAN) {
      return open == 0 ? count : count + countTiles(lo, hi, start, open);
    }
    agenda.plan(open);
    for (; open != 0; open &= open - 1) {
      long row = Blocks.childStart(start, shift, Long.numberOfTrailingZeros(open));
      count += count(lo, hi, row, shift - Blocks.STEP);
    }
    return count;
  }

  private long countTiles(long lo, long hi, long start, long tiles) {
    long first = Blocks.childStart(start, Blocks.SPAN, Long.numberOfTrailingZeros(tiles));
    long end = Blocks.childStart(start, Blocks.SPAN, 64 - Long.numberOfLeadingZeros(tiles));
    return Words.countRange(
        words(start, tiles),
        Math.max(0, lo - first),
        Blocks.rows(tiles, Blocks.SPAN) - Math.max(0, end - hi));
  }
}
