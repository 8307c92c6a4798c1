/** The same sums on the Vector API, loaded only where that is present and fast. Not API. */
@NullMarked
package org.orrery.terrain.internal.generator.v2.segments.simd;

import org.jspecify.annotations.NullMarked;
