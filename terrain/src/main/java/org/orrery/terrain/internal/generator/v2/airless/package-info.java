/** Ground that no weather has touched: craters, lava plains, and ridged and broken ice. Not API. */
@NullMarked
package org.orrery.terrain.internal.generator.v2.airless;

import org.jspecify.annotations.NullMarked;
