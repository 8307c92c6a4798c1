/** The chunks that a streamer knows of, and their bounds. */
@NullMarked
package org.orrery.streaming.internal.tree;

import org.jspecify.annotations.NullMarked;
