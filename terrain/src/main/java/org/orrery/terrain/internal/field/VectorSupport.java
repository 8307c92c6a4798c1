package org.orrery.terrain.internal.field;

import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.noise.WideKernel;
import org.orrery.terrain.internal.noise.simd.VectorKernel;

/**
 * Whether the Vector API is worth using. Where the JIT does not turn it into vector instructions it
 * is tens of times slower than plain Java, so it is used only where that is known to happen.
 */
public final class VectorSupport {
  /** Null where plain Java is used. */
  static final @Nullable WideKernel KERNEL = load();

  public static final boolean IN_USE = KERNEL != null;

  private VectorSupport() {}

  private static @Nullable WideKernel load() {
    try {
      Class.forName("jdk.incubator.vector.Vector");
      if (!hasC2()) {
        return null;
      }
      WideKernel kernel = new VectorKernel();
      return hasWideRegisters(System.getProperty("os.arch", ""), kernel.lanes()) ? kernel : null;
    } catch (ClassNotFoundException | LinkageError | SecurityException e) {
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

  // A JVM that stops at C1 calls itself an emulated client. Rarer limits on the compiler are left
  // to
  // the warm-up, which rests a kernel that stays slow.
  private static boolean hasC2() {
    String mode = System.getProperty("java.vm.info", "");
    return System.getProperty("java.vm.name", "").contains("Server VM")
        && !System.getProperty("java.vm.version", "").contains("jvmci")
        && !mode.contains("interpreted")
        && !mode.contains("emulated-client");
  }
}
