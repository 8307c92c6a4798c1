/** Walks and searches the tree of plans, which needs no nodes. */
@NullMarked
package org.orrery.streaming.internal.universe.plan;

import org.jspecify.annotations.NullMarked;
