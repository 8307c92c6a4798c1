/** Keeps one scene a copy of another, by messages that say what changed. */
@NullMarked
package org.orrery.spatial.internal.feed;

import org.jspecify.annotations.NullMarked;
