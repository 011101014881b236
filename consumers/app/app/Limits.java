package app;

final class Limits {
  static final long END = 60;

  private Limits() {}
}
