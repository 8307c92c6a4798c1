/** Crossings, found on paths without moving a node: hand-overs, triggers and impacts. Not API. */
@NullMarked
package org.orrery.spatial.internal.events;

import org.jspecify.annotations.NullMarked;
