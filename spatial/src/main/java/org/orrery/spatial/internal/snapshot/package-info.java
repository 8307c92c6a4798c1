/**
 * One moment of a hierarchy, copied so that any thread can ask where things are and who is near.
 */
@NullMarked
package org.orrery.spatial.internal.snapshot;

import org.jspecify.annotations.NullMarked;
