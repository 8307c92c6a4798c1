package org.orrery.streaming.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class KeyMapTest {
  @Test
  void itHoldsWhatAHashMapDoes() {
    SplittableRandom random = new SplittableRandom(1);
    KeyMap<Integer> map = new KeyMap<>();
    Map<Long, Integer> expected = new HashMap<>();
    for (int step = 0; step < 20_000; step++) {
      long key = (long) random.nextInt(300) << 20;
      // It fills and empties in turn.
      if (random.nextInt(10) < (step / 2000 % 2 == 0 ? 8 : 1)) {
        map.put(key, step);
        expected.put(key, step);
      } else {
        assertThat(map.remove(key)).isEqualTo(expected.remove(key));
      }
      if (step % 500 == 0) {
        map.reserve(random.nextBoolean() ? 0 : 5000);
        List<Integer> values = new ArrayList<>();
        map.forEach(values::add);
        assertThat(values)
            .hasSize(map.size())
            .containsExactlyInAnyOrderElementsOf(expected.values());
        expected.forEach((each, value) -> assertThat(map.get(each)).isEqualTo(value));
      }
    }
  }
}
