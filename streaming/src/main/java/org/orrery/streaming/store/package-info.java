/** Saves: named parts and changed chunks, committed together to SQLite or PostgreSQL. */
@NullMarked
package org.orrery.streaming.store;

import org.jspecify.annotations.NullMarked;
