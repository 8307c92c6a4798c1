/** What a save does on any back end: pieces, the write queue, checksums and commits. */
@NullMarked
package org.orrery.streaming.internal.store;

import org.jspecify.annotations.NullMarked;
