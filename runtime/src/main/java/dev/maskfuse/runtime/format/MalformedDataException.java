package dev.maskfuse.runtime.format;

/** Thrown when bytes are not what their format requires. The message names the offset and cause. */
public final class MalformedDataException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** See {@link #offset()}. */
  private final long offset;

  /** Names a fault, at an offset in bytes from where reading began. */
  public MalformedDataException(long offset, String cause) {
    super("Malformed data at offset " + offset + ": " + cause);
    this.offset = offset;
  }

  /** Returns where the fault is, in bytes from where reading began. */
  public long offset() {
    return offset;
  }
}
