package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bytes.ByteSource;

/**
 * Where the parts of a stored lane of numbers or strings come from: a frame, or a segment's entry.
 */
interface ColumnSource {
  /** Returns a source that has all of the next dictionary or zone, unless the bytes end first. */
  ByteSource next();

  /** Reads the rows that are not null, whose length fits an int. */
  Plane validity();

  /** Returns whether the lane is to borrow the bytes, and not copy them. */
  boolean isMapped();

  /** The payload of a frame. */
  record Payload(ByteSource next) implements ColumnSource {
    @Override
    public Plane validity() {
      return LaneCodec.readPlane(next, next.varint("a length", Integer.MAX_VALUE));
    }

    @Override
    public boolean isMapped() {
      return false;
    }
  }
}
