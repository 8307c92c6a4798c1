/** Which chunks the volumes want, kept up to date as they move and turn. */
@NullMarked
package org.orrery.streaming.internal.want;

import org.jspecify.annotations.NullMarked;
