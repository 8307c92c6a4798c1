/** What a planet's generator version decides. Not API. */
@NullMarked
package org.orrery.terrain.internal.generator;

import org.jspecify.annotations.NullMarked;
