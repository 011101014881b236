package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.runtime.internal.RunJoiner;
import dev.maskfuse.runtime.internal.bool.RunEncoder;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.bytes.PortableRoaring;
import java.util.Optional;

/** The payload of an address map. An open-ended selection is stored as the rows that it lacks. */
final class MapCodec {
  private static final int FULL = 0;
  private static final int PARTIAL = 1;
  private static final int RUNS = 2;
  private static final int OPEN_ENDED = 4;

  private MapCodec() {}

  static void write(RowAddressMap map, ByteSink out) {
    long[] fragments = map.fragments();
    out.varint(fragments.length);
    for (long fragment : fragments) {
      out.varint(fragment);
      RowSelection selection = map.selection(fragment).orElseThrow();
      if (selection instanceof RowSelection.Full) {
        out.u8(FULL);
        continue;
      }
      boolean runs = selection instanceof RowSelection.Runs;
      out.u8((runs ? RUNS : PARTIAL) + (selection.isOpenEnded() ? OPEN_ENDED : 0));
      RowSelection listed =
          selection.isOpenEnded() ? complement(selection).orElseThrow() : selection;
      if (runs) {
        RunEncoder encoder = new RunEncoder();
        listed.forEachRun(encoder::addRun);
        BitsCodec.write(encoder.build(Plane.MAX_LENGTH), out);
      } else {
        out.bytes(PortableRoaring.write(listed.toRoaring()));
      }
    }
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
      map.put(
          fragment,
          readSelection(in)
              .orElseThrow(
                  () -> in.malformed(at, "fragment %s lists no rows, or lacks all", fragment)));
      previous = fragment;
    }
    return map;
  }

  private static Optional<RowSelection> readSelection(ByteSource in) {
    int tag = in.u8("a variant");
    RowAddressMap listed = new RowAddressMap();
    if (tag == FULL) {
      listed.insertFragment(0);
    } else if ((tag & ~OPEN_ENDED) == PARTIAL) {
      listed.put(0, RowSelection.of(PortableRoaring.read(in)));
    } else if ((tag & ~OPEN_ENDED) == RUNS) {
      RunJoiner runs = new RunJoiner((start, end) -> listed.insertRun(0, start, end));
      BitsCodec.read(in, Plane.MAX_LENGTH, runs);
      runs.finish();
    } else {
      throw in.malformed(in.position() - 1, "%s is not a variant of selection", tag);
    }
    return (tag & OPEN_ENDED) == 0
        ? listed.selection(0)
        : listed.selection(0).flatMap(MapCodec::complement);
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
