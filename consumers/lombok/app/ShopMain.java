package app;

final class ShopMain {
  private ShopMain() {}

  public static void main(String[] args) {
    System.out.println(ShopKernels.live(new Shop(Multiples.of(2)), Multiples.of(3)));
  }
}
