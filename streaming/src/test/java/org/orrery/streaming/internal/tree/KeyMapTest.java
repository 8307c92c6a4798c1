package org.orrery.streaming.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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
    for (int step = 0; step < 120_000; step++) {
      long key = (long) random.nextInt(6000) << 20;
      // It fills and empties in turn.
      if (random.nextInt(10) < (step / 15_000 % 4 == 0 ? 9 : 0)) {
        map.put(key, step);
        expected.put(key, step);
      } else {
        assertThat(map.remove(key)).isEqualTo(expected.remove(key));
      }
      if (step % 2500 == 0) {
        List<Integer> values = new ArrayList<>();
        map.forEach(values::add);
        assertThat(values).hasSize(map.size()).hasSize(expected.size());
        assertThat(new HashSet<>(values).equals(new HashSet<>(expected.values()))).isTrue();
        Map<Long, Integer> byKey = new HashMap<>();
        for (KeyQueue keys = map.keys(); !keys.isEmpty(); ) {
          long each = keys.remove();
          byKey.put(each, map.get(each));
        }
        assertThat(byKey.equals(expected)).isTrue();
      }
    }
  }
}
