/** Which of the wanted chunks have room in memory. */
@NullMarked
package org.orrery.streaming.internal.budget;

import org.jspecify.annotations.NullMarked;
