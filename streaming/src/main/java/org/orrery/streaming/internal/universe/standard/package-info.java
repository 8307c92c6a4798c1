/** The standard generator. Saves depend on every number here, so none may change. */
@NullMarked
package org.orrery.streaming.internal.universe.standard;

import org.jspecify.annotations.NullMarked;
