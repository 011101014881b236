package app;

final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.out.println(QueriesKernels.count(Multiples.of(2), Multiples.of(3)));
  }
}
