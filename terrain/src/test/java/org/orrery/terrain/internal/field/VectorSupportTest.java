package org.orrery.terrain.internal.field;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class VectorSupportTest {
  @Test
  void narrowOrUnknownHardwareStaysPlain() {
    assertThat(VectorSupport.hasWideRegisters("amd64", 4)).isFalse();
    assertThat(VectorSupport.hasWideRegisters("riscv64", 8)).isFalse();
    assertThat(VectorSupport.hasWideRegisters("aarch64", 4)).isTrue();
  }
}
