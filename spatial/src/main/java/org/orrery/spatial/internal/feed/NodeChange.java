package org.orrery.spatial.internal.feed;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.HandOver;
import org.orrery.spatial.internal.codec.SavedNode;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.path.Air;
import org.orrery.spatial.internal.scene.BodyState;
import org.orrery.spatial.internal.scene.Scene;
import org.orrery.spatial.internal.scene.TrackerState;

/**
 * What a message says of one node; a part is null if it has not changed. docs/format/feed.md gives
 * the layout.
 *
 * @param name given only for a node that the client does not have, which then has every part
 */
record NodeChange(
    long id,
    @Nullable String name,
    @Nullable Placing placing,
    @Nullable Settings settings,
    List<TrackerEvent> events) {
  static final int NAME = 1;
  static final int PLACING = 2;
  static final int SETTINGS = 4;
  static final int EVENTS = 8;
  static final int LEAST_BYTES = Long.BYTES + 1;

  private static final int GROUND = 1;
  private static final int GENERATED = 2;
  private static final int TRACKED = 4;
  private static final int USES_CHUNK_FRAMES = 8;
  private static final int HITS_SURFACES = 16;

  // In the order of the format, with an impact after them.
  private static final List<HandOver.Kind> KINDS =
      List.of(
          HandOver.Kind.ENTERED_SPHERE,
          HandOver.Kind.LEFT_SPHERE,
          HandOver.Kind.ENTERED_GROUND,
          HandOver.Kind.LEFT_GROUND);

  /** Where a node hangs and how it moves. The parent is 0 for a root. */
  record Placing(long parent, SavedNode saved) {}

  /** A node's roles. It has a body's settings if it is that body's ground. */
  record Settings(
      BodyState.@Nullable Settings body,
      @Nullable Air air,
      @Nullable String generatedKey,
      @Nullable Tracking tracking) {}

  record Tracking(double hysteresis, boolean usesChunkFrames, boolean hitsSurfaces) {}

  /** Writes some parts of a live node, and its events. */
  static void write(
      Scene scene,
      int slot,
      int parts,
      List<TrackerEvent> events,
      NodeState scratch,
      PartWriter out) {
    out.writeLong(scene.store.id(slot));
    out.writeByte(parts | (events.isEmpty() ? 0 : EVENTS));
    if ((parts & NAME) != 0) {
      out.writeString(scene.name(slot));
    }
    if ((parts & PLACING) != 0) {
      out.writeLong(scene.store.id(scene.lastingParent(slot)));
      SavedNode.write(scene, slot, scratch, out);
    }
    if ((parts & SETTINGS) != 0) {
      writeSettings(scene, slot, out);
    }
    if (!events.isEmpty()) {
      out.writeByte(events.size());
      events.forEach(event -> writeEvent(event, out));
    }
  }

  static NodeChange read(PartReader in) throws IOException {
    long id = in.readLong();
    int parts = Checks.wholeWithin("a node's list of parts", in.readByte(), 0, 2 * EVENTS - 1);
    String name = (parts & NAME) == 0 ? null : in.readString();
    Placing placing =
        (parts & PLACING) == 0 ? null : new Placing(in.readLong(), SavedNode.read(in));
    Settings settings = (parts & SETTINGS) == 0 ? null : readSettings(in);
    List<TrackerEvent> events = new ArrayList<>();
    for (int left = (parts & EVENTS) == 0 ? 0 : in.readByte(); left > 0; left--) {
      events.add(readEvent(in));
    }
    if (id == 0 || (name != null && (placing == null || settings == null))) {
      throw in.damaged("node " + id + " has no id, or is new and lacks a part");
    }
    return new NodeChange(id, name, placing, settings, events);
  }

  /** The settings of the body whose ground this is, if the change has them. */
  BodyState.@Nullable Settings body() {
    return settings == null ? null : settings.body;
  }

  @Nullable String generatedKey() {
    return settings == null ? null : settings.generatedKey;
  }

  private static void writeSettings(Scene scene, int slot, PartWriter out) {
    BodyState body = scene.isGround(slot) ? scene.body(slot) : null;
    String key = scene.generatedKey(slot);
    TrackerState tracker = scene.tracker(slot);
    out.writeByte(
        (body != null ? GROUND : 0)
            | (key != null ? GENERATED : 0)
            | (tracker != null ? TRACKED : 0)
            | (tracker != null && tracker.usesChunkFrames ? USES_CHUNK_FRAMES : 0)
            | (tracker != null && tracker.hitsSurfaces ? HITS_SURFACES : 0));
    if (body != null) {
      body.write(out);
    }
    if (key != null) {
      out.writeString(key);
    }
    if (tracker != null) {
      out.writeDouble(tracker.hysteresis);
    }
  }

  private static Settings readSettings(PartReader in) throws IOException {
    int roles =
        Checks.wholeWithin("a node's list of roles", in.readByte(), 0, 2 * HITS_SURFACES - 1);
    if ((roles & GROUND) != 0 && roles != GROUND) {
      throw in.damaged("a body's ground is generated or tracked");
    }
    return new Settings(
        roles == GROUND ? BodyState.readSettings(in) : null,
        roles == GROUND ? BodyState.readAir(in) : null,
        (roles & GENERATED) == 0 ? null : in.readString(),
        (roles & TRACKED) == 0
            ? null
            : new Tracking(
                TrackerState.checkHysteresis(in.readDouble()),
                (roles & USES_CHUNK_FRAMES) != 0,
                (roles & HITS_SURFACES) != 0));
  }

  private static void writeEvent(TrackerEvent event, PartWriter out) {
    out.writeTime(event.time());
    out.writeLong(event.body());
    if (event instanceof TrackerEvent.Crossed crossed) {
      out.writeByte(KINDS.indexOf(crossed.kind()));
      out.writeLong(crossed.from());
      out.writeLong(crossed.to());
    } else if (event instanceof TrackerEvent.Landed landed) {
      out.writeByte(KINDS.size());
      out.writeVector(landed.point());
      out.writeVector(landed.normal());
      out.writeVector(landed.velocity());
    }
  }

  private static TrackerEvent readEvent(PartReader in) throws IOException {
    Time time = in.readTime();
    long body = in.readLong();
    int kind = Checks.wholeWithin("an event's kind", in.readByte(), 0, KINDS.size());
    return kind < KINDS.size()
        ? new TrackerEvent.Crossed(time, body, KINDS.get(kind), in.readLong(), in.readLong())
        : new TrackerEvent.Landed(time, body, readFinite(in), readFinite(in), readFinite(in));
  }

  private static Vector3d readFinite(PartReader in) throws IOException {
    Vector3d vector = in.readVector();
    Checks.finite("an impact's vector", vector);
    return vector;
  }
}
