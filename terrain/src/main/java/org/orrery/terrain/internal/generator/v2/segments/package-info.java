/** Flat tables of straight pieces of valley, and the sums over those near a place. Not API. */
@NullMarked
package org.orrery.terrain.internal.generator.v2.segments;

import org.jspecify.annotations.NullMarked;
