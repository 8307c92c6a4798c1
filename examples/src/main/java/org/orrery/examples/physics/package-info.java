/** Bullet, through jMonkeyEngine's Minie library, on the ground of a planet. It needs no window. */
@NullMarked
package org.orrery.examples.physics;

import org.jspecify.annotations.NullMarked;
