/** Planets and features as bytes. Not API. */
@NullMarked
package org.orrery.terrain.internal.codec;

import org.jspecify.annotations.NullMarked;
