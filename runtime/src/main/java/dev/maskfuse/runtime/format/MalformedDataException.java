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

  /** Says of a fault in which file, or in which part of one, it is. */
  MalformedDataException(String place, MalformedDataException fault) {
    super(place + ": " + fault.getMessage(), fault);
    offset = fault.offset;
  }

  /** Returns where the fault is, in bytes from where reading began. */
  public long offset() {
    return offset;
  }
}
