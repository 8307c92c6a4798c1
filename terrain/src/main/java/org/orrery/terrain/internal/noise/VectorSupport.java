package org.orrery.terrain.internal.noise;

import org.orrery.terrain.internal.noise.simd.VectorKernel;

/**
 * Whether the Vector API is worth using. Where the JIT does not turn it into vector instructions it
 * is tens of times slower than plain Java, so it is used only where that is known to happen.
 */
public final class VectorSupport {
  public static final boolean IN_USE = hasClass("jdk.incubator.vector.Vector") && isFast();

  private VectorSupport() {}

  private static boolean isFast() {
    try {
      return hasC2() && hasWideRegisters(System.getProperty("os.arch", ""), VectorKernel.lanes());
    } catch (LinkageError | IllegalArgumentException | SecurityException e) {
      // The incubating API has changed, or this JVM will not say how it compiles.
      return false;
    }
  }

  // On x86 eight integer lanes mean AVX2; before that, several of our operations are emulated.
  static boolean hasWideRegisters(String architecture, int lanes) {
    return switch (architecture) {
      case "amd64", "x86_64" -> lanes >= 8 && lanes <= 64;
      case "aarch64" -> lanes >= 4 && lanes <= 64;
      default -> false;
    };
  }

  private static boolean hasC2() {
    String mode = System.getProperty("java.vm.info", "");
    if (!System.getProperty("java.vm.name", "").contains("Server VM")
        || System.getProperty("java.vm.version", "").contains("jvmci")
        || mode.contains("interpreted")
        || mode.contains("emulated-client")) {
      return false;
    }
    return reachesTheLastTier();
  }

  private static boolean hasClass(String name) {
    try {
      Class.forName(name, false, VectorSupport.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  // By reflection, since Android and trimmed runtimes lack the management classes.
  private static boolean reachesTheLastTier() {
    try {
      Class<?> diagnostics = Class.forName("com.sun.management.HotSpotDiagnosticMXBean");
      Object vm =
          Class.forName("java.lang.management.ManagementFactory")
              .getMethod("getPlatformMXBean", Class.class)
              .invoke(null, diagnostics);
      Object option =
          diagnostics.getMethod("getVMOption", String.class).invoke(vm, "TieredStopAtLevel");
      return "4".equals(option.getClass().getMethod("getValue").invoke(option));
    } catch (ClassNotFoundException e) {
      return true;
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }
}
