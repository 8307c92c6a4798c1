/** A save in one SQLite file, and the recovery of a damaged one. */
@NullMarked
package org.orrery.streaming.internal.store.sqlite;

import org.jspecify.annotations.NullMarked;
