package dev.maskfuse.runtime.internal.tree;

/** A node of borrowed words, in which every child is open, so that it serves all levels. */
public class OpenNode extends Node {
  private final WordSource source;
  private final long length;

  /** Reads so many rows. */
  public OpenNode(WordSource source, long length) {
    super(-1L, 0, UNCOUNTED);
    this.source = source;
    this.length = length;
  }

  @Override
  public final Node child(int i) {
    return this;
  }

  @Override
  public void send(long tiles, TileSink sink) {
    source.send(tiles, length, sink);
  }
}
