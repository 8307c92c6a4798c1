/** Asks for the payloads of chunks that have room, and releases the others. */
@NullMarked
package org.orrery.streaming.internal.load;

import org.jspecify.annotations.NullMarked;
