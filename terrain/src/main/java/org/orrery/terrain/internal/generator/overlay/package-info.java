/** What a game lays over the second generator's ground: measured heights and features. Not API. */
@NullMarked
package org.orrery.terrain.internal.generator.overlay;

import org.jspecify.annotations.NullMarked;
