/** Machinery that Orrery's modules share. Not API: it may change in any version. */
@NullMarked
package org.orrery.core.internal;

import org.jspecify.annotations.NullMarked;
