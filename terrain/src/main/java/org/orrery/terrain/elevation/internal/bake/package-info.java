/** Bakes elevation files into a set, as tasks that each write one file and can run anywhere. */
@NullMarked
package org.orrery.terrain.elevation.internal.bake;

import org.jspecify.annotations.NullMarked;
