/**
 * Loads and unloads the chunks of any {@link org.orrery.core.ChunkTree} around volumes of interest.
 * Start with {@link org.orrery.streaming.Streamer}.
 */
@NullMarked
package org.orrery.streaming;

import org.jspecify.annotations.NullMarked;
