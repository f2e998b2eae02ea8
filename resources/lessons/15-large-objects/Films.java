class Films {
  public static void main(
      String[] args) {
    byte[] first = new byte[600];
    byte[] second = new byte[600];
    byte[] epic = new byte[1100];
  }
}
