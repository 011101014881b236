package dev.maskfuse.bench.totals;

import static dev.maskfuse.bench.totals.HandColumns.day;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The queries of TPC-H as plain loops, which know their keys' ranges and check for no overflow. */
record HandTpch(HandColumns columns) {
  List<List<Object>> q1() {
    int[] shipped = columns.values("ship_date");
    int[] flag = columns.values("return_flag");
    int[] status = columns.values("line_status");
    int[] quantity = columns.values("quantity");
    int[] price = columns.values("price");
    int[] discount = columns.values("discount");
    int[] tax = columns.values("tax");
    int last = day(1998, 9, 2);
    long[] sums = new long[6 * 6];
    for (int i = 0; i < shipped.length; i++) {
      if (shipped[i] <= last) {
        int at = 6 * (2 * flag[i] + status[i]);
        long discounted = (long) price[i] * (100 - discount[i]);
        sums[at] += quantity[i];
        sums[at + 1] += price[i];
        sums[at + 2] += discounted;
        sums[at + 3] += discounted * (100 + tax[i]);
        sums[at + 4] += discount[i];
        sums[at + 5]++;
      }
    }
    return IntStream.range(0, 6)
        .filter(group -> sums[6 * group + 5] > 0)
        .mapToObj(group -> firstRow(group, Arrays.copyOfRange(sums, 6 * group, 6 * group + 6)))
        .toList();
  }

  private List<Object> firstRow(int group, long[] sums) {
    double rows = (double) sums[5];
    return List.of(
        columns.strings("return_flag").get(group / 2),
        columns.strings("line_status").get(group % 2),
        sums[0],
        sums[1],
        sums[2],
        sums[3],
        sums[0] / rows,
        sums[1] / rows,
        sums[4] / rows,
        sums[5]);
  }

  List<List<Object>> q6() {
    int[] shipped = columns.values("ship_date");
    int[] quantity = columns.values("quantity");
    int[] price = columns.values("price");
    int[] discount = columns.values("discount");
    int from = day(1994, 1, 1);
    int to = day(1994, 12, 31);
    long sum = 0;
    for (int i = 0; i < shipped.length; i++) {
      if (shipped[i] >= from
          && shipped[i] <= to
          && discount[i] >= 5
          && discount[i] <= 7
          && quantity[i] < 24) {
        sum += (long) price[i] * discount[i];
      }
    }
    return List.of(List.of(sum));
  }

  List<List<Object>> q12() {
    int[] mode = columns.values("ship_mode");
    int[] shipped = columns.values("ship_date");
    int[] committed = columns.values("commit_date");
    int[] received = columns.values("receipt_date");
    int[] priority = columns.values("order_priority");
    boolean[] modes = columns.oneOf("ship_mode", "MAIL", "SHIP");
    boolean[] urgent = columns.oneOf("order_priority", "1-URGENT", "2-HIGH");
    int from = day(1994, 1, 1);
    int to = day(1994, 12, 31);
    long[] counts = new long[2 * modes.length];
    for (int i = 0; i < mode.length; i++) {
      if (received[i] >= from
          && received[i] <= to
          && modes[mode[i]]
          && shipped[i] < committed[i]
          && committed[i] < received[i]) {
        counts[2 * mode[i] + (urgent[priority[i]] ? 0 : 1)]++;
      }
    }
    return IntStream.range(0, modes.length)
        .filter(code -> modes[code])
        .mapToObj(
            code ->
                List.<Object>of(
                    columns.strings("ship_mode").get(code), counts[2 * code], counts[2 * code + 1]))
        .toList();
  }

  List<List<Object>> q14() {
    int[] shipped = columns.values("ship_date");
    int[] price = columns.values("price");
    int[] discount = columns.values("discount");
    int[] type = columns.values("type");
    boolean[] promoted =
        columns.oneOf(
            "type",
            columns.strings("type").stream()
                .filter(name -> name.startsWith("PROMO"))
                .toArray(String[]::new));
    int from = day(1995, 9, 1);
    int to = day(1995, 9, 30);
    long part = 0;
    long whole = 0;
    for (int i = 0; i < shipped.length; i++) {
      if (shipped[i] >= from && shipped[i] <= to) {
        long revenue = (long) price[i] * (100 - discount[i]);
        whole += revenue;
        part += promoted[type[i]] ? revenue : 0;
      }
    }
    return List.of(List.of(100 * (double) part / (double) whole));
  }

  List<List<Object>> q19() {
    int[] mode = columns.values("ship_mode");
    int[] instruct = columns.values("ship_instruct");
    int[] brand = columns.values("brand");
    int[] container = columns.values("container");
    int[] quantity = columns.values("quantity");
    int[] size = columns.values("size");
    int[] price = columns.values("price");
    int[] discount = columns.values("discount");
    boolean[] modes = columns.oneOf("ship_mode", "AIR", "AIR REG");
    int inPerson = columns.code("ship_instruct", "DELIVER IN PERSON");
    int[] brands =
        Stream.of("Brand#12", "Brand#23", "Brand#34")
            .mapToInt(name -> columns.code("brand", name))
            .toArray();
    boolean[] small = columns.oneOf("container", "SM CASE", "SM BOX", "SM PACK", "SM PKG");
    boolean[] medium = columns.oneOf("container", "MED BAG", "MED BOX", "MED PKG", "MED PACK");
    boolean[] large = columns.oneOf("container", "LG CASE", "LG BOX", "LG PACK", "LG PKG");
    long sum = 0;
    for (int i = 0; i < mode.length; i++) {
      if (modes[mode[i]]
          && instruct[i] == inPerson
          && size[i] >= 1
          && ((brand[i] == brands[0]
                  && small[container[i]]
                  && quantity[i] >= 1
                  && quantity[i] <= 11
                  && size[i] <= 5)
              || (brand[i] == brands[1]
                  && medium[container[i]]
                  && quantity[i] >= 10
                  && quantity[i] <= 20
                  && size[i] <= 10)
              || (brand[i] == brands[2]
                  && large[container[i]]
                  && quantity[i] >= 20
                  && quantity[i] <= 30
                  && size[i] <= 15))) {
        sum += (long) price[i] * (100 - discount[i]);
      }
    }
    return List.of(List.of(sum));
  }
}
