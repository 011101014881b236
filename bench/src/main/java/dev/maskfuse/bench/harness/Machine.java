package dev.maskfuse.bench.harness;

import java.time.LocalDate;
import java.time.ZoneOffset;
import oshi.SystemInfo;
import oshi.hardware.CentralProcessor;

/** Where and when a contest ran. */
public record Machine(String cpu, int cores, String jdk, String date) {
  static Machine current() {
    return new Machine(
        cpuName(),
        Runtime.getRuntime().availableProcessors(),
        System.getProperty("java.version"),
        LocalDate.now(ZoneOffset.UTC).toString());
  }

  private static String cpuName() {
    CentralProcessor.ProcessorIdentifier cpu =
        new SystemInfo().getHardware().getProcessor().getProcessorIdentifier();
    return "%s (family %s, model %s)"
        .formatted(cpu.getName().strip(), cpu.getFamily(), cpu.getModel());
  }

  int jdkFeature() {
    return Runtime.Version.parse(jdk).feature();
  }
}
