package dev.maskfuse.runtime.internal.serial;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Optional;

/** The next value in a Kryo stream, of which enough has been read to tell whether it is a frame. */
public final class Lookahead {
  private final byte[] head;
  private final int tagBytes;
  private final InputStream rest;

  private Lookahead(byte[] head, int tagBytes, InputStream rest) {
    this.head = head;
    this.tagBytes = tagBytes;
    this.rest = rest;
  }

  /** Reads as far as a frame's size and magic number would reach. */
  public static Lookahead of(Input in) {
    return new Lookahead(KryoFrame.readExactly(in, Long.BYTES), 0, in);
  }

  /** Does the same after a tag. A value that lacks the tag may be shorter, so there it stops. */
  public static Lookahead after(byte tag, Input in) {
    byte first = in.readByte();
    byte[] more = KryoFrame.readExactly(in, first == tag ? Long.BYTES : 0);
    return new Lookahead(ByteBuffer.allocate(1 + more.length).put(first).put(more).array(), 1, in);
  }

  /** Reads the frame, if that is what the value is. */
  public Optional<ByteBuffer> frame() {
    return head.length > tagBytes
            && ByteBuffer.wrap(head).getInt(tagBytes + Integer.BYTES) == KryoFrame.MAGIC
        ? Optional.of(KryoFrame.read(new Replay(tagBytes, Integer.MAX_VALUE), 0).bytes())
        : Optional.empty();
  }

  /** Reads the value with a serializer instead. */
  @SuppressWarnings("unchecked") // Kryo gives serializers without their types.
  public <T> T read(Kryo kryo, Serializer<?> serializer, Class<T> type) {
    // With one byte at a time, the new buffer holds nothing of what follows the value.
    return ((Serializer<T>) serializer).read(kryo, new Input(new Replay(0, 1)), type);
  }

  /** The head and then the rest. A {@code SequenceInputStream} would close that at its end. */
  private final class Replay extends InputStream {
    private final int mostAtOnce;
    private int next;

    Replay(int first, int mostAtOnce) {
      next = first;
      this.mostAtOnce = mostAtOnce;
    }

    @Override
    public int read() throws IOException {
      return next < head.length ? Byte.toUnsignedInt(head[next++]) : rest.read();
    }

    @Override
    public int read(byte[] target, int at, int count) throws IOException {
      return next < head.length
          ? super.read(target, at, Math.min(1, count))
          : rest.read(target, at, Math.min(mostAtOnce, count));
    }
  }
}
