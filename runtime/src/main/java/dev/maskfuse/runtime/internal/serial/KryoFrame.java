package dev.maskfuse.runtime.internal.serial;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Output;
import dev.maskfuse.runtime.format.MalformedDataException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A frame of {@code docs/format.md} in a Kryo stream, where it follows its size.
 *
 * @param markers how many not-null markers came before the size
 * @param bytes the frame
 */
public record KryoFrame(int markers, ByteBuffer bytes) {
  /** The frame's first four bytes, big-endian. */
  static final int MAGIC = 0x4D534B46;

  private static final int KIND_AT = 5;
  private static final int MASK_KIND = 5;
  private static final int PAYLOAD_SIZE_AT = 6;

  /** The bytes of a frame other than its payload. */
  private static final int OVERHEAD = 18;

  static void write(Output out, byte[] frame) {
    out.writeInt(frame.length);
    out.writeBytes(frame);
  }

  /** Reads up to some number of markers, a size, and the frame of that size. */
  public static KryoFrame read(InputStream in, int mostMarkers) {
    long sizeAndMagic = ByteBuffer.wrap(readExactly(in, Long.BYTES)).getLong();
    int markers = 0;
    for (; (int) sizeAndMagic != MAGIC; markers++) {
      if (markers == mostMarkers || sizeAndMagic >>> 56 != Kryo.NOT_NULL) {
        throw new MalformedDataException(0, "bad magic number: the stream is corrupt");
      }
      sizeAndMagic = sizeAndMagic << 8 | Byte.toUnsignedInt(readExactly(in, 1)[0]);
    }

    ByteBuffer head = ByteBuffer.allocate(OVERHEAD).putInt(MAGIC);
    head.put(readExactly(in, head.remaining())).order(ByteOrder.LITTLE_ENDIAN);
    int payload = head.getInt(PAYLOAD_SIZE_AT);
    int size = payload + OVERHEAD;
    int stated = (int) (sizeAndMagic >>> 32);
    // The order of an int's bytes depends on the version of Kryo and on its Output.
    if (payload < 0 || (stated != size && stated != Integer.reverseBytes(size))) {
      throw new MalformedDataException(PAYLOAD_SIZE_AT, "corrupt: the value's two sizes differ");
    }
    byte[] rest = readExactly(in, payload);
    return new KryoFrame(markers, ByteBuffer.allocate(size).put(head.flip()).put(rest).flip());
  }

  /** Memory follows the bytes that arrive, not those promised. */
  static byte[] readExactly(InputStream in, int size) {
    try {
      byte[] bytes = in.readNBytes(size);
      if (bytes.length < size) {
        throw new MalformedDataException(0, "truncated: the stream ends within a value");
      }
      return bytes;
    } catch (IOException e) {
      throw new KryoException(e);
    }
  }

  /** Returns whether a frame claims to hold an address mask. */
  public static boolean holdsMask(ByteBuffer frame) {
    return frame.get(KIND_AT) == MASK_KIND;
  }
}
