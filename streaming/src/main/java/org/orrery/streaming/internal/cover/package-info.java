/** Which of the loaded chunks the game should show. */
@NullMarked
package org.orrery.streaming.internal.cover;

import org.jspecify.annotations.NullMarked;
