/** What shapes and covers the ground: height features that compose, and biomes. */
@NullMarked
package org.orrery.terrain.height;

import org.jspecify.annotations.NullMarked;
