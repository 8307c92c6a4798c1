/** The noise on the Vector API, loaded only where that is present and fast. Not API. */
@NullMarked
package org.orrery.terrain.internal.noise.simd;

import org.jspecify.annotations.NullMarked;
