package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowAddressMask;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.runtime.internal.bits.RunJoiner;
import dev.maskfuse.runtime.internal.bool.RunEncoder;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.bytes.PortableRoaring;
import java.util.Optional;

/**
 * The payloads of address maps, masks and selections. An open-ended selection is stored as the rows
 * that it lacks.
 */
final class MapCodec {
  private static final int FULL = 0;
  private static final int PARTIAL = 1;
  private static final int RUNS = 2;
  private static final int OPEN_ENDED = 4;

  private static final int ALLOW_LIST = 0;
  private static final int BLOCK_LIST = 1;

  private MapCodec() {}

  static void write(RowAddressMap map, ByteSink out) {
    long[] fragments = map.fragments();
    out.varint(fragments.length);
    for (long fragment : fragments) {
      out.varint(fragment);
      write(map.selection(fragment).orElseThrow(), out);
    }
  }

  static void write(RowAddressMask mask, ByteSink out) {
    Optional<RowAddressMap> blocked = mask.blockList();
    out.u8(blocked.isPresent() ? BLOCK_LIST : ALLOW_LIST);
    write(blocked.or(mask::allowList).orElseThrow(), out);
  }

  static void write(RowSelection selection, ByteSink out) {
    if (selection instanceof RowSelection.Full) {
      out.u8(FULL);
      return;
    }
    boolean runs = selection instanceof RowSelection.Runs;
    out.u8((runs ? RUNS : PARTIAL) + (selection.isOpenEnded() ? OPEN_ENDED : 0));
    RowSelection listed = selection.isOpenEnded() ? complement(selection).orElseThrow() : selection;
    if (runs) {
      RunEncoder encoder = new RunEncoder();
      listed.forEachRun(encoder::addRun);
      BitsCodec.write(encoder.build(Plane.MAX_LENGTH), out);
    } else {
      out.bitmap(listed.toRoaring());
    }
  }

  static RowAddressMask readMask(ByteSource in) {
    int kind = in.u8("a mask's kind");
    if (kind != ALLOW_LIST && kind != BLOCK_LIST) {
      throw in.malformed(in.position() - 1, "%s is not a kind of mask", kind);
    }
    return kind == BLOCK_LIST ? RowAddressMask.block(read(in)) : RowAddressMask.allow(read(in));
  }

  static RowAddressMap read(ByteSource in) {
    RowAddressMap map = new RowAddressMap();
    long previous = -1;
    for (long left = in.varint("a number of fragments", RowAddress.MAX_FRAGMENT + 1);
        left > 0;
        left--) {
      int at = in.position();
      long fragment = in.varint("a fragment", RowAddress.MAX_FRAGMENT);
      LanceFormat.checkFragment(in, at, fragment, previous);
      RowSelection selection = readSelection(in);
      if (isEmpty(selection)) {
        throw in.malformed(at, "fragment %s lists no rows", fragment);
      }
      map.put(fragment, selection);
      previous = fragment;
    }
    return map;
  }

  static RowSelection readSelection(ByteSource in) {
    int at = in.position();
    int tag = in.u8("a variant");
    if (tag == FULL) {
      return RowSelection.full();
    }
    RowSelection listed =
        switch (tag & ~OPEN_ENDED) {
          case PARTIAL -> RowSelection.of(PortableRoaring.read(in));
          case RUNS -> readRuns(in);
          default -> throw in.malformed(at, "%s is not a variant of selection", tag);
        };
    if ((tag & OPEN_ENDED) == 0) {
      return listed;
    }
    return complement(listed)
        .filter(rest -> !isEmpty(listed))
        .orElseThrow(() -> in.malformed(at, "an open-ended selection lists no rows, or lacks all"));
  }

  private static RowSelection readRuns(ByteSource in) {
    RowAddressMap map = new RowAddressMap();
    RunJoiner runs = new RunJoiner((start, end) -> map.insertRun(0, start, end));
    BitsCodec.read(in, Plane.MAX_LENGTH, runs);
    runs.finish();
    return map.selection(0).orElseGet(() -> RowSelection.of(Plane.empty(0)));
  }

  private static boolean isEmpty(RowSelection selection) {
    return selection.count(Plane.MAX_LENGTH) == 0;
  }

  /** Taking a selection from Full keeps its variant. */
  private static Optional<RowSelection> complement(RowSelection selection) {
    RowAddressMap full = new RowAddressMap();
    full.insertFragment(0);
    RowAddressMap taken = new RowAddressMap();
    taken.put(0, selection);
    return full.andNot(taken).selection(0);
  }
}
