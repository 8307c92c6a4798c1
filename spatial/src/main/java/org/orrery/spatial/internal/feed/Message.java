package org.orrery.spatial.internal.feed;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.orrery.core.Time;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/**
 * One message of a feed, decoded. docs/format/feed.md gives the layout.
 *
 * @param changes parents before their children, and a body's ground straight after its frame
 */
record Message(Header header, List<NodeChange> changes, List<Long> removals) {
  static final PartFormat FORMAT = new PartFormat("FEED", "feed message", 1);

  /**
   * What tells a message from all others.
   *
   * @param feed a random number that is the same in all of one feed's messages
   * @param number 0 for a feed's first message, and then counting up
   * @param isWhole whether it lists all that the client should have
   */
  record Header(long feed, long number, boolean isWhole, Time time) {
    void write(PartWriter out) {
      out.writeLong(feed);
      out.writeLong(number);
      out.writeBoolean(isWhole);
      out.writeTime(time);
    }
  }

  static Message read(InputStream stream) throws IOException {
    return PartReader.read(stream, FORMAT, Message::decode);
  }

  private static Message decode(PartReader in) throws IOException {
    Header header = new Header(in.readLong(), in.readLong(), in.readBoolean(), in.readTime());
    List<NodeChange> changes = new ArrayList<>();
    for (int left = in.readCount(NodeChange.LEAST_BYTES); left > 0; left--) {
      changes.add(NodeChange.read(in));
    }
    List<Long> removals = new ArrayList<>();
    for (int left = in.readCount(Long.BYTES); left > 0; left--) {
      removals.add(in.readLong());
    }
    return new Message(header, changes, removals);
  }
}
