/** Decides which generated bodies have nodes now, and makes and releases those nodes. */
@NullMarked
package org.orrery.streaming.internal.universe;

import org.jspecify.annotations.NullMarked;
