package org.orrery.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class RegionTest {
  @Test
  void aBallInsideAnotherOverlapsIt() {
    Region large = Region.around(new Vector3d(), 10);
    assertThat(large.overlaps(Region.around(new Vector3d(2, 0, 0), 1))).isTrue();
    assertThat(large.overlaps(Region.around(new Vector3d(11.5, 0, 0), 1))).isFalse();
  }

  @Test
  void aNegativeRadiusIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Region.around(new Vector3d(), -1))
        .withMessageContaining("radius is -1.0");
  }
}
