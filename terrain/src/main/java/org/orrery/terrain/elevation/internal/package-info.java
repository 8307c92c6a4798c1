/** Sampling, bounds and file decoders behind elevation maps. Not API: it may change at any time. */
@NullMarked
package org.orrery.terrain.elevation.internal;

import org.jspecify.annotations.NullMarked;
