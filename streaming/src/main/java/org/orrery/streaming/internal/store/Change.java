package org.orrery.streaming.internal.store;

import org.jspecify.annotations.Nullable;

/** New bytes for a slot, or its removal if {@code data} is null. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
record Change(Slot slot, byte @Nullable [] data) {}
