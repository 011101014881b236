package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import dev.maskfuse.runtime.internal.bool.BoolColumn;
import dev.maskfuse.runtime.internal.bool.PlaneBits;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.tree.TreeBuilder;
import java.util.List;

/** The payloads of planes and boolean lanes. */
final class LaneCodec {
  /** A lane's flags are its encoding's index here, plus {@link #HAS_VALIDITY}. */
  private static final List<BoolLane.Encoding> ENCODINGS =
      List.of(BoolLane.Encoding.CONSTANT, BoolLane.Encoding.PACKED, BoolLane.Encoding.RUN_END);

  private static final int HAS_VALIDITY = 4;

  private LaneCodec() {}

  static void write(Plane plane, ByteSink out) {
    out.varint(plane.length());
    BitsCodec.write(new PlaneBits(plane), out);
  }

  static void write(BoolLane lane, ByteSink out) {
    BoolColumn column = BoolColumn.of(lane);
    boolean hasNulls = column.nullCount() > 0;
    out.varint(lane.length());
    out.u8(ENCODINGS.indexOf(lane.encoding()) + (hasNulls ? HAS_VALIDITY : 0));
    BitsCodec.write(column.values(), out);
    if (hasNulls) {
      BitsCodec.write(column.validRows(), out);
    }
  }

  static Plane readPlane(ByteSource in) {
    return readPlane(in, in.varint("a length", Plane.MAX_LENGTH));
  }

  static Plane readPlane(ByteSource in, long length) {
    TreeBuilder tree = new TreeBuilder(length);
    BitsCodec.read(in, length, tree);
    return tree.build();
  }

  static BoolLane readBoolLane(ByteSource in) {
    long length = in.varint("a length", Plane.MAX_LENGTH);
    int at = in.position();
    int flags = in.u8("a lane's flags");
    if ((flags & ~HAS_VALIDITY) >= ENCODINGS.size()) {
      throw in.malformed(at, "%s are not a lane's flags", flags);
    }
    Plane values = readPlane(in, length);
    BoolLane lane =
        switch (ENCODINGS.get(flags & ~HAS_VALIDITY)) {
          case PACKED -> BoolLane.packed(values);
          case RUN_END -> RunEndBool.encode(values);
          case CONSTANT -> {
            if (values.count() != 0 && values.count() != length) {
              throw in.malformed(at, "a constant lane has both values");
            }
            yield BoolLane.constant(values.count() != 0, length);
          }
        };
    return (flags & HAS_VALIDITY) == 0 ? lane : lane.withValidity(readPlane(in, length));
  }
}
