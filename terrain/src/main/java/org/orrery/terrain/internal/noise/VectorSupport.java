package org.orrery.terrain.internal.noise;

import org.jspecify.annotations.Nullable;

/**
 * Whether the Vector API is worth using. Where the JIT does not turn it into vector instructions it
 * is tens of times slower than plain Java, so it is used only where that is known to happen.
 */
public final class VectorSupport {
  /** Null where plain Java is used. */
  static final @Nullable WideKernel KERNEL = load();

  public static final boolean IN_USE = KERNEL != null;

  private VectorSupport() {}

  // By name, so that nothing else refers to a class that needs the incubating module.
  private static @Nullable WideKernel load() {
    try {
      Class.forName("jdk.incubator.vector.Vector");
      if (!hasC2()) {
        return null;
      }
      WideKernel kernel =
          Class.forName("org.orrery.terrain.internal.noise.simd.VectorKernel")
              .asSubclass(WideKernel.class)
              .getConstructor()
              .newInstance();
      return hasWideRegisters(System.getProperty("os.arch", ""), kernel.lanes()) ? kernel : null;
    } catch (ReflectiveOperationException | LinkageError | SecurityException e) {
      // The module is absent, its API has changed, or this JVM will not say how it compiles.
      return null;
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
