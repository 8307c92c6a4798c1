/** One sample of the ground: its height, water, climate and biome. Not API. */
@NullMarked
package org.orrery.terrain.internal.surface;

import org.jspecify.annotations.NullMarked;
