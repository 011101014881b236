package dev.maskfuse.examples.tpch;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.StringLane;
import java.util.function.Function;

/**
 * The flat table of {@link SalesDatabase}, as lanes. Money is in cents, discount and tax are
 * percentages, and dates are days since 1970.
 */
public final class Sales {
  final IntLane quantity;
  final IntLane price;
  final IntLane discount;
  final IntLane tax;
  final IntLane shipDate;
  final IntLane commitDate;
  final IntLane receiptDate;
  final IntLane size;
  final IntLane year;
  final IntLane yearMonthNumber;
  final IntLane week;
  final IntLane revenue;
  final IntLane supplyCost;
  final StringLane returnFlag;
  final StringLane lineStatus;
  final StringLane shipInstruct;
  final StringLane shipMode;
  final StringLane orderPriority;
  final StringLane brand;
  final StringLane type;
  final StringLane container;
  final StringLane yearMonth;
  final StringLane customerRegion;
  final StringLane customerNation;
  final StringLane customerCity;
  final StringLane supplierRegion;
  final StringLane supplierNation;
  final StringLane supplierCity;
  final StringLane maker;
  final StringLane category;
  final StringLane productLine;

  /** Takes each column by its name. */
  public Sales(Function<String, Lane> columns) {
    Function<String, IntLane> ints = name -> (IntLane) columns.apply(name);
    Function<String, StringLane> strings = name -> (StringLane) columns.apply(name);
    quantity = ints.apply("quantity");
    price = ints.apply("price");
    discount = ints.apply("discount");
    tax = ints.apply("tax");
    shipDate = ints.apply("ship_date");
    commitDate = ints.apply("commit_date");
    receiptDate = ints.apply("receipt_date");
    size = ints.apply("size");
    year = ints.apply("year");
    yearMonthNumber = ints.apply("year_month_number");
    week = ints.apply("week");
    revenue = ints.apply("revenue");
    supplyCost = ints.apply("supply_cost");
    returnFlag = strings.apply("return_flag");
    lineStatus = strings.apply("line_status");
    shipInstruct = strings.apply("ship_instruct");
    shipMode = strings.apply("ship_mode");
    orderPriority = strings.apply("order_priority");
    brand = strings.apply("brand");
    type = strings.apply("type");
    container = strings.apply("container");
    yearMonth = strings.apply("year_month");
    customerRegion = strings.apply("customer_region");
    customerNation = strings.apply("customer_nation");
    customerCity = strings.apply("customer_city");
    supplierRegion = strings.apply("supplier_region");
    supplierNation = strings.apply("supplier_nation");
    supplierCity = strings.apply("supplier_city");
    maker = strings.apply("maker");
    category = strings.apply("category");
    productLine = strings.apply("product_line");
  }

  /** Returns the number of rows. */
  public long length() {
    return price.length();
  }
}
